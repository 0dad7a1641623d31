// Players to choose from: those of this device, then the host's latest players and guests. A search finds the rest.
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { LIMITS } from "../../../game/core/limits.ts";
import { readName } from "../../../game/core/text.ts";
import { nameFinder } from "../../../game/players/name_finder.ts";
import type { Player } from "../../../game/players/player.ts";
import { IS_COPY } from "../../core/built_in.ts";
import { language, t } from "../../core/language.ts";
import { directory } from "../../core/net/directory.ts";
import { syncPlayers } from "../../core/net/player_sync.ts";
import { localPlayers } from "../../core/storage/players.ts";
import { Button } from "../../ui/button.tsx";
import { usePolled } from "../../ui/hooks.ts";
import { NameField, sortedByName } from "./name_search.tsx";
import { type Listed, playersHere } from "./naming.ts";
import { PlayerButtons } from "./player_buttons.tsx";
import { describeFailure, listLatest } from "./requests.ts";

/** A chosen class, or what "Show more" adds: two classes. */
const MANY = 120;
/** The host is asked for a name once the typing has paused this long, in milliseconds. */
const TYPING_PAUSE = 400;
const LIST_INTERVAL = 20_000;

/** The children stand above the search until something is typed. */
type Props = { onChoose(player: Listed): void; children?: ComponentChildren };

export function PlayerFinder({ onChoose, children }: Props): JSX.Element {
  // A player whom the host has deleted or merged leaves this device, and must not come back from an older list.
  const held = localPlayers.value.map(({ id }) => id).sort().join();
  const [{ typed, group, pages }, setSearch] = useState({ typed: "", group: "", pages: 0 });
  const wanted = useSettledName(typed);
  const most = (group ? MANY : LIMITS.playersListed) + pages * MANY;
  const isGone = directory.value.host === "gone";
  // A shared tablet may stay on this screen all day, while the host changes its players.
  usePolled(async () => IS_COPY || await syncPlayers(), LIST_INTERVAL, [isGone]);
  const { list, asked } = usePolled(
    async () => ({ list: await listLatest(most, wanted, group), asked: wanted }),
    LIST_INTERVAL,
    [isGone, held, most, wanted, group],
  ) ?? {};
  const { players = [], groups = [], more = 0 } = list && "players" in list ? list : {};

  const find = useMemo(
    () => nameFinder(listEveryone(players, group)),
    [list, group, localPlayers.value, language.value],
  );
  const matches = find(typed).filter((player) => !group || player.group === group);
  // A host that couldn't be asked may well have the name.
  const isAnswered = asked === nameIn(typed) && list !== undefined && "players" in list;
  const here = matches.filter(({ slot }) => slot !== undefined);
  const others = matches.filter(({ id }) => !here.some((player) => player.id === id));
  const [named, guests] = [others.filter(({ isGuest }) => !isGuest), others.filter(({ isGuest }) => isGuest)];

  const section = (title: string, listed: Listed[]): JSX.Element | false =>
    listed.length > 0 && (
      <section class="stack" aria-label={title}>
        <h2>{title}</h2>
        <PlayerButtons players={listed} onChoose={onChoose} />
      </section>
    );

  return (
    <>
      {!typed && children}
      {list && "refused" in list && !IS_COPY && (
        <p class="note">{list.refused === "no-host" ? t.onlyLocalPlayers : describeFailure(list)}</p>
      )}
      {!IS_COPY && (
        <div class="player-search">
          <NameField
            label={t.findYourName}
            typed={typed}
            onType={(typed) => setSearch({ typed, group, pages: 0 })}
          />
          {groups.length > 0 && (
            <select
              aria-label={t.whichGroup}
              value={group}
              onChange={({ currentTarget }) => setSearch({ typed, group: currentTarget.value, pages: 0 })}
            >
              <option value="">{t.anyGroup}</option>
              {groups.map((name) => <option key={name} value={name}>{name}</option>)}
            </select>
          )}
        </div>
      )}
      {!typed && !IS_COPY && groups.length === 0 && <small class="muted">{t.pupilsTypeName}</small>}
      {section(t.onThisDevice, here)}
      {section(t.onTheHost, named)}
      {section(t.hostsGuests, guests)}
      {more > 0 && isAnswered && (
        <Button
          look="quiet"
          onClick={() => setSearch({ typed, group, pages: pages + 1 })}
        >
          {t.showMoreNames(more)}
        </Button>
      )}
      {matches.length === 0 && typed && isAnswered && <p class="empty" role="status">{t.noNameFound}</p>}
    </>
  );
}

/** This device's players, then the host's with the latest first. A class is in the order of its names. */
function listEveryone(onHost: Player[], group: string): Listed[] {
  const latest = sortedByName(onHost).sort((a, b) => group ? 0 : (b.seenAt ?? 0) - (a.seenAt ?? 0));
  return [...playersHere(), ...latest];
}

/** What is typed, as a name. Empty if it can't be one. */
function nameIn(typed: string): string {
  const name = readName(typed);
  return "refused" in name ? "" : name.text;
}

/** The name that was typed at the last pause. */
function useSettledName(typed: string): string {
  const [settled, setSettled] = useState("");
  const name = nameIn(typed);
  useLayoutEffect(() => {
    const timer = setTimeout(() => setSettled(name), name ? TYPING_PAUSE : 0);
    return () => clearTimeout(timer);
  }, [name]);
  return settled;
}
