// "Who's playing?": the players of this device, then those on the host and its guests, with a search.
import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { IS_COPY } from "../../core/built_in.ts";
import { shownName } from "../../core/format.ts";
import { language, t } from "../../core/language.ts";
import { go, goToMenu } from "../../core/navigation/history.ts";
import { directory } from "../../core/net/directory.ts";
import { syncPlayers } from "../../core/net/player_sync.ts";
import { listPlayers } from "./requests.ts";
import { isGuest, localPlayers, me } from "../../core/storage/players.ts";
import type { Player } from "../../../game/players/player.ts";
import { readName } from "../../../game/core/text.ts";
import { Button } from "../../ui/button.tsx";
import { useLoaded, usePolled } from "../../ui/hooks.ts";
import { toast } from "../../ui/notices.tsx";
import { Page } from "../../ui/page.tsx";
import type { Wanted } from "./becoming.ts";
import { useChoosing } from "./choosing.tsx";
import { sortedByName, useNameSearch } from "./name_search.tsx";
import { giveName, type Listed, namesakesOf, playersHere } from "./naming.ts";
import { ownName } from "./own_name.ts";
import { Namesakes, PlayerButtons } from "./player_buttons.tsx";
import { PlayerForm } from "./player_form.tsx";

/** Two classes. */
const SHOWN_AT_ONCE = 120;
const GUESTS_AT_ONCE = 12;
/** The host is asked for a name once the typing has paused this long, in milliseconds. */
const TYPING_PAUSE = 400;
const LIST_INTERVAL = 20_000;

export function PlayersScreen(): JSX.Element {
  // A player whom the host has deleted or merged leaves this device, and must not come back from an older list.
  const held = localPlayers.value.map(({ id }) => id).sort().join();
  const list = usePolled(listAndFollow, LIST_INTERVAL, [directory.value.host === "gone", held]);
  const [form, setForm] = useState<"new" | "edit" | null>(null);
  const [group, setGroup] = useState("");
  const choosing = useChoosing(greet);
  const { players = [], groups = [] } = list && "players" in list ? list : {};

  const everyone = useMemo(() => listEveryone(players), [list, localPlayers.value, language.value]);
  const search = useNameSearch(everyone, t.findYourName, SHOWN_AT_ONCE);
  const { typed, most } = search;
  const unlisted = useWholeName(typed);
  const found = [
    ...unlisted?.filter(({ id }) => !search.found.some((player) => player.id === id)) ?? [],
    ...search.found,
  ]
    .filter((player) => !group || player.group === group);
  const here = found.filter(({ slot }) => slot !== undefined);
  const named = found.filter(({ slot, isGuest }) => slot === undefined && !isGuest);
  const guests = found.filter(({ slot, isGuest }) => slot === undefined && isGuest);
  const mostGuests = GUESTS_AT_ONCE + most - SHOWN_AT_ONCE;
  const hidden = Math.max(named.length - most, 0) + Math.max(guests.length - mostGuests, 0);

  function choose(wanted: Wanted): void {
    setForm(null);
    if (wanted.slot === me().slot) goToMenu();
    else choosing.choose(wanted);
  }

  const section = (title: string, listed: Listed[]): JSX.Element | false =>
    listed.length > 0 && (
      <section class="stack" aria-label={title}>
        <h2>{title}</h2>
        <PlayerButtons players={listed} onChoose={choose} />
      </section>
    );

  return (
    <Page
      title={t.whoIsPlaying}
      wide
      footer={
        <>
          {me().name !== null && <Button onClick={() => setForm("edit")}>{t.editMe}</Button>}
          <Button look="primary" icon={isGuest(me()) ? "plus" : undefined} onClick={() => setForm("new")}>
            {t.newPlayer}
          </Button>
        </>
      }
    >
      {me().takenName && <TakenName name={me().takenName!} onChoose={choose} />}
      {!typed && <Button icon="calendar" onClick={() => go({ to: "player" })}>{t.myPage}</Button>}
      {isGuest(me()) && !IS_COPY && !typed && <p class="note">{t.guestNote(shownName(ownName()))}</p>}
      {list && "refused" in list && !IS_COPY && <p class="note">{t.onlyLocalPlayers}</p>}
      {!IS_COPY && (
        <div class="player-search">
          {search.field}
          {groups.length > 0 && (
            <select
              aria-label={t.whichGroup}
              value={group}
              onChange={({ currentTarget }) => setGroup(currentTarget.value)}
            >
              <option value="">{t.anyGroup}</option>
              {groups.map((name) => <option key={name} value={name}>{name}</option>)}
            </select>
          )}
        </div>
      )}
      {!typed && !IS_COPY && groups.length === 0 && <small class="muted">{t.pupilsTypeName}</small>}
      {section(t.onThisDevice, here)}
      {section(t.onTheHost, named.slice(0, most))}
      {section(t.hostsGuests, guests.slice(0, mostGuests))}
      {hidden > 0 && <Button look="quiet" onClick={search.showMore}>{t.showMoreNames(hidden)}</Button>}
      {found.length === 0 && typed && unlisted && <p class="empty" role="status">{t.noNameFound}</p>}
      {form && (
        <PlayerForm
          isNew={form === "new"}
          onChoose={choose}
          onSaved={form === "new" ? greet : () => setForm(null)}
          onClose={() => setForm(null)}
        />
      )}
      {choosing.dialog}
    </Page>
  );
}

/** A shared tablet may stay on this screen all day, while the host changes its players. */
function listAndFollow(): ReturnType<typeof listPlayers> {
  if (!IS_COPY) syncPlayers();
  return listPlayers();
}

function greet(): void {
  goToMenu();
  toast(t.helloPlayer(shownName(me().name ?? "")));
}

/** This device's players, then the host's by name, then its guests with the latest first. */
function listEveryone(onHost: Player[]): Listed[] {
  const here = playersHere();
  const rest = onHost.filter(({ id }) => !here.some((player) => player.id === id));
  // An id starts with the time at which it was made.
  const guests = rest.filter(({ isGuest }) => isGuest)
    .sort((a, b) => (b.seenAt ?? 0) - (a.seenAt ?? 0) || (a.id < b.id ? 1 : -1));
  return [...here, ...sortedByName(rest.filter(({ isGuest }) => !isGuest)), ...guests];
}

/** The players who have just the name that is typed, which is how a pupil is found. Null until that is known. */
function useWholeName(typed: string): Listed[] | null {
  const [answer, setAnswer] = useState<{ typed: string; players: Listed[] } | null>(null);
  useLayoutEffect(() => {
    const name = readName(typed);
    if ("refused" in name) return setAnswer({ typed, players: [] });
    let isWanted = true;
    const timer = setTimeout(async () => {
      const players = await namesakesOf(name.text);
      if (isWanted) setAnswer({ typed, players });
    }, TYPING_PAUSE);
    return () => {
      isWanted = false;
      clearTimeout(timer);
    };
  }, [typed]);
  return answer?.typed === typed ? answer.players : null;
}

/** The name was typed while the host was out of reach, and has turned out to be another player's. */
function TakenName({ name, onChoose }: { name: string; onChoose(wanted: Wanted): void }): JSX.Element | null {
  const players = useLoaded(() => namesakesOf(name), [name, directory.value.host]);
  function keepName(): void {
    giveName(name, { player: me(), isNamesake: true });
    greet();
  }
  if (!players) return null;
  return (
    <section class="card">
      <Namesakes
        name={name}
        players={players.filter(({ slot }) => slot !== me().slot)}
        onChoose={onChoose}
        onAnother={keepName}
      />
    </section>
  );
}
