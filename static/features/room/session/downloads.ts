// Fetches what a match shows, and tells the host when it has all arrived.
import { useLayoutEffect } from "preact/hooks";
import type { Setup } from "../../../../game/puzzles.ts";
import { entrantOf } from "../../../../game/room/match.ts";
import { setupOf } from "../../../../game/room/settings.ts";
import { liveMatch } from "../../../../game/room/state.ts";
import { descriptorOf } from "../../../puzzles/mod.ts";
import type { RoomSession } from "./room_session.ts";

const RETRY_AFTER = 1000;

export function useDownloads(session: RoomSession | null): void {
  useLayoutEffect(() => session ? followDownloads(session) : undefined, [session]);
}

/** Returns the function that stops it. */
export function followDownloads(session: RoomSession): () => void {
  /** What is being fetched, and for which match. */
  let wanted = "";

  async function download(key: string, setup: Setup, awaitedIn?: number): Promise<void> {
    if (wanted !== key) return;
    const hasCome = await descriptorOf(setup).board.download(setup);
    if (wanted !== key || awaitedIn === undefined) return;
    if (hasCome) session.do({ do: "downloaded", match: awaitedIn });
    else setTimeout(download, RETRY_AFTER, key, setup, awaitedIn);
  }

  const stop = session.presence.subscribe((presence) => {
    if (!presence) return void (wanted = "");
    const { room, me } = presence;
    const match = liveMatch(room);
    const board = (match && entrantOf(match, me.id)?.board) ?? 0;
    const setup = match?.rounds[board]?.spec.setup ?? setupOf(room.settings);
    const awaitedIn = match?.awaited?.includes(me.id) ? match.number : undefined;
    const key = match ? `${match.number}/${board}/${awaitedIn}` : JSON.stringify(setup);
    if (key !== wanted) download(wanted = key, setup, awaitedIn);
  });
  return () => (stop(), void (wanted = ""));
}
