// One player's cursor on a board. It lies inside a cell of the grid, so it turns and grows with the board.
import { useLayoutEffect } from "preact/hooks";
import type { AccessibleGrid } from "../../../board/accessible_grid.ts";
import type { Direction } from "../../../board/geometry.ts";
import { useResource } from "../../../ui/hooks.ts";
import { colourOfZone } from "../play/zone_view.tsx";
import type { Zone } from "../seats/here_room.ts";
import type { Controls } from "./controls.ts";

export class Cursor {
  readonly #ring = document.createElement("i");
  /** Marks the tile that the player has selected, where others select too. */
  readonly #pin = document.createElement("b");
  #cell = 0;

  constructor(
    private readonly grid: AccessibleGrid,
    zone: number,
    start: number,
    private readonly act: (cell: number) => void,
  ) {
    this.#ring.className = "cursor";
    this.#pin.className = "cursor-pin";
    this.#ring.dataset.cursor = this.#pin.dataset.pin = String(zone);
    this.#moveTo(start);
  }

  /** A cursor that `waits` may move but not choose. */
  dress(colour: string, waits: boolean): void {
    for (const part of [this.#ring, this.#pin]) part.style.setProperty("--player", colour);
    this.#ring.classList.toggle("waits", waits);
  }

  pin(cell: number): void {
    if (cell < 0) this.#pin.remove();
    else if (this.#pin.parentNode !== this.grid.cells[cell]) this.grid.cells[cell].append(this.#pin);
  }

  steer(direction: Direction): void {
    const { isOpen, input } = this.grid;
    if (isOpen && input.arrow) input.arrow(direction);
    else if (isOpen) this.#moveTo(this.grid.neighbourOf(this.#cell, direction));
  }

  choose(): void {
    const { isOpen, input } = this.grid;
    if (isOpen && !input.arrow && !this.#ring.classList.contains("waits")) this.act(this.#cell);
  }

  dispose(): void {
    this.#ring.remove();
    this.#pin.remove();
  }

  /** Where directions move the pieces themselves, there is nothing to point at. */
  #moveTo(cell: number): void {
    this.#cell = cell;
    const parent = this.grid.cells[cell];
    if (!this.grid.input.arrow && this.#ring.parentNode !== parent) parent.append(this.#ring);
  }
}

/** The zone's cursor on a grid, while it has a pad or keys. `open` is called anew for each grid. */
export function useCursor(
  controls: Controls,
  zone: Zone,
  grid: AccessibleGrid | null,
  open: (grid: AccessibleGrid) => Cursor,
  waits = false,
): void {
  const steered = controls.holdingOf(zone.number) ? grid : null;
  const cursor = useResource(() => {
    const cursor = steered ? open(steered) : undefined;
    if (cursor) controls.cursors.set(zone.number, cursor);
    function dispose(): void {
      cursor?.dispose();
      if (controls.cursors.get(zone.number) === cursor) controls.cursors.delete(zone.number);
    }
    return { cursor, dispose };
  }, steered)?.cursor;
  const colour = colourOfZone(zone);
  useLayoutEffect(() => cursor?.dress(colour, waits), [cursor, colour, waits]);
}
