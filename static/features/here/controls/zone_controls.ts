// Ties a zone's board to the gamepad or the keyboard half that has taken the zone.
import type { BoardOptions } from "../../../board/game.ts";
import type { HereRoom, Zone } from "../seats/here_room.ts";

/** Is spread on the zone's `Board`. The zone's own buttons, which a pad presses too, stand in its `data-zone`. */
export function useZoneControls(_here: HereRoom, _zone: Zone): BoardOptions {
  return {};
}

/** Whether every zone has a pad or keys. A shared board is then shown once, with a cursor each. */
export function isAllSteered(_here: HereRoom): boolean {
  return false;
}
