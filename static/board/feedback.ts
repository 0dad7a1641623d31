// Sends a player's command, and tells them if it is refused, or lets them feel that it worked.
import type { Command } from "../../game/round/round.ts";
import { preferences } from "../core/storage/preferences.ts";
import { CAN_VIBRATE } from "../ui/device.ts";
import type { Game, PlayRefusal } from "./game.ts";
import { PAGE_OUTLET } from "./outlet.ts";
import { t } from "../core/language.ts";

/** Milliseconds: a tick under the finger, not a buzz. */
const VIBRATION = 15;

/** The screen already shows these. */
const OBVIOUS: PlayRefusal[] = [
  "over",
  "paused",
  "time-up",
  "not-started",
  "hint-showing",
  "gone",
  "frozen",
  "offline",
];

export function explainRefusal(refusal: PlayRefusal | null, outlet = PAGE_OUTLET): void {
  if (refusal === null || OBVIOUS.includes(refusal)) return;
  outlet.play("blocked");
  outlet.toast(t.refusals[refusal]);
}

export function vibrate(): void {
  if (CAN_VIBRATE && preferences.peek().vibration) navigator.vibrate(VIBRATION);
}

export function attempt(game: Game, command: Command): void {
  explainRefusal(game.send(command), game.outlet);
}
