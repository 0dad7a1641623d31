// Opens the room of a screen for as long as the screen shows: on the host, or in the page if there is none.
import { useLayoutEffect, useState } from "preact/hooks";
import { rename, replaceWith } from "../../../core/navigation/history.ts";
import type { Route } from "../../../core/navigation/routes.ts";
import { SOLO, WORKBOOKS } from "../../../part_list.ts";
import { useResource } from "../../../ui/hooks.ts";
import { sendBrowserDecks } from "../../decks/requests.ts";
import { useOwnTheme } from "../../room/room_screen.tsx";
import { HereRoom } from "./here_room.ts";
import { keptScreen, refreshScreens } from "./kept_screens.ts";
import { type Opening, planRoom } from "./plan.ts";

export type { Opening };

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
  // With the ready decks and the writer of workbooks in its cache, the browser can do without the host next time.
  const isOver = presence?.room.series?.phase === "champion";
  useLayoutEffect(() => void (isOver && Promise.all([SOLO.load(), WORKBOOKS.load()])), [isOver]);
  useOwnTheme(presence);
  return here ?? null;
}
