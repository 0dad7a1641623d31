// Decides how soon a room's screens are redrawn after news. A crowd makes dozens of moves a second. Each board draws
// its own moves at once, so the figures around it can wait.
import { entrantOf } from "../../../../game/room/match.ts";
import type { ServerMessage } from "../../../../game/room/messages.ts";
import type { Replica } from "../../../../game/room/replica.ts";

/** Moves on other boards redraw the places, figures and bars no more often than this. */
const PULSE = 1000;
/** The player's own move redraws them this much later, so that the frame after the tap only draws the board. */
const OWN_MOVE = 120;

/**
 * What news has changed: the player's `own` board, only the boards of `others`, or possibly `all` of the screen.
 * A player finishing redraws the whole screen at once.
 */
export type Reach = "own" | "others" | "all";

export function reachOf(message: ServerMessage, { room, you }: Replica): Reach {
  if (message.t === "ack") return "others";
  const match = room?.match;
  if (message.t !== "update" || !match) return "all";
  let reach: Reach = message.events.length > 0 ? "others" : "all";
  const own = entrantOf(match, you)?.board;
  for (const event of message.events) {
    if (own !== undefined && "board" in event && (event.board ?? own) !== own) continue;
    const mover = event.is === "played" && entrantOf(match, event.id);
    if (!mover || match.rounds[mover.board].status !== "playing") return "all";
    if (mover.board === own) reach = "own";
  }
  return reach;
}

export class Pulse {
  #timer: ReturnType<typeof setTimeout> | undefined;
  #dueAt = Infinity;
  #lastAt = -Infinity;

  constructor(private readonly renew: () => void) {}

  follow(reach: Reach): void {
    if (reach === "all") return this.#beat();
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
