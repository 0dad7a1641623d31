// Tells the styles which of a zone's buttons or keys works each of its tools.
import { TOOL_KEYS } from "../../../board/gamepad.ts";
import type { HereRoom, Zone } from "../seats/here_room.ts";
import { controlsOf } from "./controls.ts";
import { HALF_KEYS } from "./key_halves.ts";

const SIGNS: Record<string, string> = { Backspace: "⌫", Slash: "/", Period: ".", Comma: "," };

/** CSS variables for the zone's element, one for each tool's key. */
export function buttonLabels(here: HereRoom, { number }: Zone): Record<string, string> {
  const device = controlsOf(here).holdingOf(number)?.device;
  if (!device) return {};
  return Object.fromEntries(
    Object.entries(TOOL_KEYS).flatMap(([control, keys]) => {
      const [code] = device.is === "pad"
        ? [control]
        : Object.entries(HALF_KEYS[device.half]).find(([, each]) => each === control)!;
      return keys.map((key) => [`--for-${key}`, `"${SIGNS[code] ?? code.replace(/^(Key|Digit)/, "")}"`]);
    }),
  );
}
