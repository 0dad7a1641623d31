// Opens the room of a screen for as long as the screen shows: on the host, or in the page if there is none.
import { useLayoutEffect, useState } from "preact/hooks";
import { ulid } from "ulid";
import type { SeriesRequest } from "../../../../game/series/commands.ts";
import { IS_COPY } from "../../../core/built_in.ts";
import { rename, replaceWith } from "../../../core/navigation/history.ts";
import type { Route } from "../../../core/navigation/routes.ts";
import { directory } from "../../../core/net/directory.ts";
import { newSecret } from "../../../core/storage/identity.ts";
import { me } from "../../../core/storage/players.ts";
import { useResource } from "../../../ui/hooks.ts";
import { sendBrowserDecks } from "../../decks/requests.ts";
import { useOwnTheme } from "../../room/room_screen.tsx";
import { HereRoom, type Plan } from "./here_room.ts";
import { keptScreen, refreshScreens } from "./kept_screens.ts";
import type { Occupant } from "./occupant.ts";

/** How a new room begins. */
export type Opening = { series: SeriesRequest; occupants: Occupant[] };

/**
 * A route with an `id` returns to that room, or joins it as any device would if it is another screen's. Any other opens
 * a new one, and then gets its id. The room is another object after `tryAgain`, and null for a moment in between.
 */
export function useHereRoom(route: Route & { id?: string }, open: () => Opening): HereRoom | null {
  const [attempt, setAttempt] = useState({ id: route.id, isHostGone: false });
  const here = useResource(() => {
    refreshScreens();
    const plan = attempt.id ? keptScreen(attempt.id) : planRoom(route.to, open(), attempt.isHostGone);
    const here = plan && new HereRoom(plan, () => {
      const isMade = attempt.id || here!.lead.replica.you;
      setAttempt({ id: isMade ? plan.room : undefined, isHostGone: false });
    });
    return { here, dispose: () => here?.dispose() };
  }, attempt)?.here;

  const presence = here?.lead.presence.value;
  const isInVain = !attempt.id && here?.lead.isCutOff.value && !here.lead.replica.you;
  useLayoutEffect(() => void (isInVain && setAttempt({ id: undefined, isHostGone: true })), [isInVain]);
  useLayoutEffect(() => {
    if (route.id && !keptScreen(route.id)) replaceWith({ to: "room", id: route.id });
  }, []);
  useLayoutEffect(() => {
    if (!presence) return;
    rename({ to: route.to, id: presence.room.id } as Route);
    if (!here.isLocal) sendBrowserDecks();
  }, [presence?.room.id]);
  useOwnTheme(presence);
  return here ?? null;
}

/**
 * A class is led by this browser's player, who may choose one of her lists. A party has a lead of its own, so that the
 * player's seat is free for a zone or their phone, and its results are still theirs.
 */
function planRoom(to: string, { series, occupants }: Opening, isHostGone: boolean): Plan {
  const isClass = series.kind === "class";
  return {
    room: ulid(),
    to,
    isLocal: IS_COPY || isHostGone || directory.peek().host === "gone",
    lead: isClass ? me().token : newSecret(),
    zones: occupants.map((occupant, index) => ({ number: index + 1, occupant })),
    request: { create: true, series, patron: isClass ? undefined : me().token },
  };
}
