// A class list: the owner chooses one of the host's groups, and each pupil then taps their own name.
import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import * as v from "valibot";
import { LIMITS } from "../../../../game/core/limits.ts";
import type { PlayerList } from "../../../../game/players/player.ts";
import { freeRosterNames } from "../../../../game/series/names.ts";
import { replaceWith } from "../../../core/navigation/history.ts";
import { directory } from "../../../core/net/directory.ts";
import { listPlayers } from "../../players/requests.ts";
import { tabTokens } from "../../../core/storage/identity.ts";
import { me as localPlayer } from "../../../core/storage/players.ts";
import { Stored } from "../../../core/storage/stored.ts";
import { useAnswer } from "../../../ui/asking.ts";
import { Button } from "../../../ui/button.tsx";
import { useLoaded } from "../../../ui/hooks.ts";
import { Select } from "../../../ui/select.tsx";
import { localFor } from "../../players/becoming.ts";
import { useChoosing } from "../../players/choosing.tsx";
import type { InRoom, Presence } from "../../room/session/presence.ts";
import { FirstClassButton } from "../../players/roster/first_class_button.tsx";
import { leadsClass, seriesIn } from "../series_presence.ts";
import { t } from "../../../core/language.ts";

/** The owner's last choice, and the series that it was last made for. Null until there has been one. */
const lastGroup = new Stored(
  "class-group",
  v.nullable(v.object({ group: v.nullable(v.string()), series: v.string() })),
  null,
);

function chooseGroup(presence: Presence, { players }: PlayerList, group: string | null): void {
  const members = players.filter((player) => group !== null && player.group === group);
  const roster = members.map(({ name }) => name).slice(0, LIMITS.rosterNames);
  presence.session.do({ do: "rules", changes: { group, roster } });
  lastGroup.set({ group, series: seriesIn(presence).id });
}

/** A new class starts with the group of the owner's last, or with the host's only one. */
export function useUsualGroup(presence: Presence): void {
  const { id, phase, rules } = seriesIn(presence);
  const last = lastGroup.value;
  const isOpen = leadsClass(presence) && phase === "lobby" && rules.group === null && last?.series !== id;
  const list = useLoaded(async () => isOpen && await listPlayers(), [isOpen]);
  useLayoutEffect(() => {
    if (!isOpen || !list || "refused" in list) return;
    const group = list.groups.find((group) => last ? group === last.group : list.groups.length === 1);
    if (group) chooseGroup(presence, list, group);
  }, [list]);
}

export function GroupField({ presence }: InRoom): JSX.Element | null {
  const [added, setAdded] = useState<string | null>(null);
  const [list, retry] = useAnswer(() => listPlayers(), [added]);
  useLayoutEffect(() => {
    if (added && list && "groups" in list && list.groups.includes(added)) chooseGroup(presence, list, added);
  }, [list]);
  if (!list) return null;
  if ("refused" in list) {
    return (
      <>
        <p class="problem" role="alert">{t.refusals["no-host"]}</p>
        <Button onClick={retry}>{t.tryAgain}</Button>
      </>
    );
  }
  if (list.groups.length === 0) {
    return directory.value.isHost
      ? <FirstClassButton onAdded={setAdded} />
      : <small class="muted">{t.rosterNoGroups}</small>;
  }
  return (
    <Select
      label={t.classList}
      value={seriesIn(presence).rules.group}
      options={[null, ...list.groups]}
      describe={(group) => group ?? t.rosterNone}
      onPick={(group) => chooseGroup(presence, list, group)}
    />
  );
}

/**
 * The names of the class list, as buttons. A taken name stays in its place, since a whole class taps at once.
 *
 * A pupil who has nothing to lose enters the room again as the player whom they tap, so that their device remembers
 * them and their seat can follow them to another device. Later on, a tap only renames the seat. If the name has a
 * PIN, a guest who types it keeps their seat as that player, and anyone else waits for the owner's approval.
 */
export function RosterNames({ presence, onDone }: InRoom & { onDone?(): void }): JSX.Element | null {
  const { session, room, me } = presence;
  const { phase, rules: { group, locked, roster }, isArranged } = seriesIn(presence);
  const list = useLoaded(async () => group !== null && await listPlayers(group), [group]);
  const mayReenter = phase === "lobby" && !locked && !isArranged && !me.pinned && !tabTokens.value.player;
  const free = freeRosterNames(room);

  const { choose, dialog } = useChoosing(() =>
    mayReenter ? replaceWith({ to: "room", id: room.id }) : rename(localPlayer().name!)
  );

  function pick(name: string): void {
    const player = list && "players" in list && list.players.find((player) => player.name === name);
    const mayProve = player && player.hasPin && localFor(player).token === session.token;
    if (player && (mayReenter || mayProve)) choose(player);
    else rename(name);
  }

  function rename(name: string): void {
    session.do({ do: "rename", name });
    onDone?.();
  }

  if (free.length === 0) return dialog;
  return (
    <>
      <h2>{t.rosterWhichAreYou}</h2>
      <div class="class-names">
        {roster.map((name) => (
          <button
            key={name}
            type="button"
            class="button plain"
            disabled={!free.includes(name)}
            onClick={() => pick(name)}
          >
            <bdi class="name">{name}</bdi>
          </button>
        ))}
      </div>
      {dialog}
    </>
  );
}
