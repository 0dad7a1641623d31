// Decides how soon a room's screens follow its news. A crowd makes dozens of moves a second, and a board shows each
// by itself, so the figures round it can wait.
import { entrantOf } from "../../../../game/room/match.ts";
import type { ServerMessage } from "../../../../game/room/messages.ts";
import type { Replica } from "../../../../game/room/replica.ts";

/** Places, figures and bars follow other boards' moves no more often than this. */
const PULSE = 1000;
/** They follow the player's own board as its pair bursts, which leaves the tap's frame to the board. */
const OWN_MOVE = 120;

/** What has changed: nothing but the player's `own` board, nothing but `others`, or `more` than moves. A finish is more. */
export type Reach = "own" | "others" | "more";

export function reachOf(message: ServerMessage, { room, you }: Replica): Reach {
  if (message.t === "ack") return "others";
  const match = room?.match;
  if (message.t !== "update" || !match) return "more";
  let reach: Reach = message.events.length > 0 ? "others" : "more";
  for (const event of message.events) {
    const mover = event.is === "played" && entrantOf(match, event.id);
    if (!mover || match.rounds[mover.board].status !== "playing") return "more";
    if (mover.board === entrantOf(match, you)?.board) reach = "own";
  }
  return reach;
}

export class Pulse {
  #timer: ReturnType<typeof setTimeout> | undefined;
  #dueAt = Infinity;
  #lastAt = -Infinity;

  constructor(private readonly renew: () => void) {}

  follow(reach: Reach): void {
    if (reach === "more") return this.#beat();
    const now = performance.now();
    const dueAt = reach === "own" ? now + OWN_MOVE : Math.max(now, this.#lastAt + PULSE);
    if (dueAt >= this.#dueAt) return;
    this.stop();
    this.#dueAt = dueAt;
    this.#timer = setTimeout(() => this.#beat(), dueAt - now);
  }

  stop(): void {
    clearTimeout(this.#timer);
    this.#dueAt = Infinity;
  }

  #beat(): void {
    this.stop();
    this.#lastAt = performance.now();
    this.renew();
  }
}
