// The teacher's choice of one of the host's classes, whose pupils the host then lists in the room.
import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import * as v from "valibot";
import type { PlayerList } from "../../../../game/players/player.ts";
import { askAsPlayer, type Failure } from "../../../core/net/api.ts";
import { syncPlayers } from "../../../core/net/player_sync.ts";
import { me } from "../../../core/storage/players.ts";
import { Stored } from "../../../core/storage/stored.ts";
import { useAnswer } from "../../../ui/asking.ts";
import { Button } from "../../../ui/button.tsx";
import { useLoaded } from "../../../ui/hooks.ts";
import { Select } from "../../../ui/select.tsx";
import type { InRoom, Presence } from "../../room/session/presence.ts";
import { FirstClassButton } from "../../players/roster/first_class_button.tsx";
import { leadsClass, seriesIn } from "../series_presence.ts";
import { t } from "../../../core/language.ts";

/** How often a teacher without a class looks whether the host has handed her one. */
const HANDOVER_INTERVAL = 4000;

/** The owner's last choice, and the series that it was last made for. Null until there has been one. */
const lastGroup = new Stored(
  "class-group",
  v.nullable(v.object({ group: v.nullable(v.string()), series: v.string() })),
  null,
);

/** The host answers with the classes that this seat's player or device may lead. */
function listClasses({ session }: Presence): Promise<PlayerList | Failure> {
  return askAsPlayer("GET", "players", undefined, session.token);
}

function chooseGroup(presence: Presence, group: string | null): void {
  presence.session.do({ do: "rules", changes: { group, roster: [] } });
  lastGroup.set({ group, series: seriesIn(presence).id });
}

/** The next class that this browser opens starts with this group. */
export function expectGroup(group: string): void {
  lastGroup.set({ group, series: "" });
}

/** A new class starts with the group of the owner's last, or with their only one. */
export function useUsualGroup(presence: Presence): void {
  const { id, phase, rules } = seriesIn(presence);
  const last = lastGroup.value;
  const isOpen = leadsClass(presence) && phase === "lobby" && rules.group === null && last?.series !== id;
  const list = useLoaded(async () => isOpen && await listClasses(presence), [isOpen, me().teaches?.join()]);
  useLayoutEffect(() => {
    if (!isOpen || !list || "refused" in list) return;
    // The last class may have been renamed since.
    const isOnlyOne = list.groups.length === 1 && last?.group !== null;
    const group = list.groups.find((group) => isOnlyOne || group === last?.group);
    if (group) chooseGroup(presence, group);
  }, [list]);
}

export function GroupField({ presence }: InRoom): JSX.Element | null {
  const [added, setAdded] = useState<string | null>(null);
  const [list, retry] = useAnswer(() => listClasses(presence), [added, me().teaches?.join()]);
  const hasNone = list !== undefined && "groups" in list && list.groups.length === 0;
  useLayoutEffect(() => {
    const timer = hasNone ? setInterval(syncPlayers, HANDOVER_INTERVAL) : undefined;
    return () => clearInterval(timer);
  }, [hasNone]);
  useLayoutEffect(() => {
    if (added && list && "groups" in list && list.groups.includes(added)) chooseGroup(presence, added);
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
  if (hasNone) return <FirstClassButton onAdded={setAdded} />;
  return (
    <Select
      label={t.classList}
      value={seriesIn(presence).rules.group}
      options={[null, ...list.groups]}
      describe={(group) => group ?? t.rosterNone}
      onPick={(group) => chooseGroup(presence, group)}
    />
  );
}
