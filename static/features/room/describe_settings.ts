// Puts a room's settings into the player's words.
import { type Settings, setupOf } from "../../../game/room/settings.ts";
import { describeMode, describeSetup } from "../play/describe.ts";

/** A room's next match. */
export function describeSettings(settings: Settings): string {
  return `${describeMode(settings).name} · ${describeSetup(setupOf(settings), settings.mode)}`;
}
