// Fetches what a match shows, and tells the host when it has all arrived.
import { useLayoutEffect } from "preact/hooks";
import { setupOf } from "../../../../game/room/settings.ts";
import { liveMatch } from "../../../../game/room/state.ts";
import { descriptorOf } from "../../../puzzles/mod.ts";
import type { Presence } from "./presence.ts";

const RETRY_AFTER = 1000;

export function useDownloads(presence: Presence | null | undefined): void {
  const match = presence && liveMatch(presence.room);
  const setup = match?.rounds[0].spec.setup ?? (presence && setupOf(presence.room.settings));
  const isAwaited = match?.awaited?.includes(presence!.me.id) ?? false;
  useLayoutEffect(() => {
    let isWanted = true;
    async function download(): Promise<void> {
      const hasCome = setup && await descriptorOf(setup).board.download(setup);
      if (!isWanted || !isAwaited) return;
      if (hasCome) presence!.session.do({ do: "downloaded", match: match!.number });
      else setTimeout(download, RETRY_AFTER);
    }
    download();
    return () => void (isWanted = false);
  }, [match?.number ?? JSON.stringify(setup), isAwaited]);
}
