// Fetches what a match shows, and tells the host when it has all arrived.
import { useLayoutEffect, useState } from "preact/hooks";
import { setupOf } from "../../../../game/room/settings.ts";
import { liveMatch } from "../../../../game/room/state.ts";
import { descriptorOf } from "../../../puzzles/mod.ts";
import type { Presence } from "./presence.ts";

const RETRY_AFTER = 1000;

/** Whether the room can be shown. Someone who joins in mid-match first waits for the code that draws its board. */
export function useDownloads(presence: Presence | null | undefined): boolean {
  const [hasArrived, setArrived] = useState(false);
  const match = presence && liveMatch(presence.room);
  const setup = match?.rounds[0].spec.setup ?? (presence && setupOf(presence.room.settings));
  const isAwaited = match?.awaited?.includes(presence!.me.id) ?? false;
  useLayoutEffect(() => {
    let isWanted = true;
    async function download(): Promise<void> {
      const hasCome = setup && await descriptorOf(setup).board.download(setup, "all");
      if (!isWanted || !isAwaited) return;
      if (hasCome) presence!.session.do({ do: "downloaded", match: match!.number });
      else setTimeout(download, RETRY_AFTER);
    }
    download();
    return () => void (isWanted = false);
  }, [match?.number ?? JSON.stringify(setup), isAwaited]);

  useLayoutEffect(() => {
    if (!setup || hasArrived) return;
    // Only the view, so that nobody is kept out by a card's picture.
    const view = match && descriptorOf(setup).board.download(setup, "view");
    Promise.resolve(view).then(() => setArrived(true));
  }, [Boolean(setup)]);
  return hasArrived || !match;
}
