// Ties a zone's board to the gamepad or the keyboard half that has taken the zone.
import { useState } from "preact/hooks";
import type { AccessibleGrid } from "../../../board/accessible_grid.ts";
import type { BoardOptions } from "../../../board/game.ts";
import type { HereRoom, Zone } from "../seats/here_room.ts";
import { controlsOf, useControls } from "./controls.ts";
import { Cursor, useCursor } from "./cursor.ts";

/** Is spread on the zone's `Board`. The zone's own buttons, which a pad presses too, stand in its `data-zone`. */
export function useZoneControls(here: HereRoom, zone: Zone): BoardOptions {
  const [grid, setGrid] = useState<AccessibleGrid | null>(null);
  const open = (grid: AccessibleGrid): Cursor =>
    new Cursor(grid, zone.number, 0, (cell) => grid.input.activate(cell));
  useCursor(useControls(here), zone, grid, open);
  return { onGrid: setGrid };
}

/** Whether every zone has a pad or keys. A shared board is then shown once, with a cursor each. */
export function isAllSteered(here: HereRoom): boolean {
  return here.zones.every(({ number }) => controlsOf(here).isSteered(number));
}
