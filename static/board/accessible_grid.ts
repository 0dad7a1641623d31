// The board as a grid in the DOM. It lies over the canvas and follows the state, so it takes all taps and keys and
// is what a screen reader reads.
import { cellAt } from "../../game/core/grid.ts";
import type { Hand } from "./game.ts";
import type { Direction, Geometry } from "./geometry.ts";
import { unisolated } from "../core/direction.ts";
import { t } from "../core/language.ts";

/** What a cell may carry as `data-` attributes, besides its kind. */
const DATA = ["side", "terrain", "cover", "mark", "gift"] as const;

export type CellFacts = {
  /** Null where the player may not know it. */
  kind: string | null;
  name: string;
  data?: Partial<Record<typeof DATA[number], string>>;
  selected?: boolean;
  hinted?: boolean;
};

/** What a board does with input. `index` counts cells in board order. */
export type GridInput = {
  /** A pointer has gone down on a cell. */
  press(index: number, event: PointerEvent): void;
  /** Enter, a gamepad's button, or a screen reader's click. With a `hand`, it acts on that player's selection. */
  activate(index: number, hand?: Hand): void;
  /** Without this, arrows move the focus; with it, only Shift and an arrow do. */
  arrow?(direction: Direction): void;
};

/** A click this soon after a pointer was lifted is that same tap. Any other comes from a screen reader. */
const SAME_TAP = 700;

const ARROWS: Record<string, Direction> = {
  ArrowUp: "up",
  ArrowDown: "down",
  ArrowLeft: "left",
  ArrowRight: "right",
};

export class AccessibleGrid {
  readonly element = document.createElement("div");
  readonly cells: HTMLElement[] = [];
  /** What each cell was last set to, so that a move touches only what it changed. */
  #shown: (CellFacts | undefined)[] = [];
  #geometry: Geometry | null = null;
  #cursor = 0;
  #releasedAt = -Infinity;

  constructor(
    parent: HTMLElement,
    rows: number,
    private readonly cols: number,
    public input: GridInput,
    /** On a screen with several players the focus is nobody's cursor, so the grid takes neither it nor stray keys. */
    private readonly hasSeveral: boolean,
  ) {
    const { element } = this;
    element.className = hasSeveral ? "accessible-grid several" : "accessible-grid";
    element.setAttribute("role", "grid");
    for (let row = 0; row < rows; row++) {
      const rowElement = element.appendChild(document.createElement("div"));
      rowElement.setAttribute("role", "row");
      for (let col = 0; col < cols; col++) {
        const cell = rowElement.appendChild(document.createElement("div"));
        cell.setAttribute("role", "gridcell");
        Object.assign(cell.dataset, { row, col });
        cell.tabIndex = this.cells.push(cell) === 1 ? 0 : -1;
      }
    }
    element.onpointerdown = (event) => {
      const index = this.cells.indexOf(event.target as HTMLElement);
      if (index >= 0 && event.button === 0) this.input.press(index, event);
    };
    // A finger has done its work by now. The mouse events that the browser makes of it would only move the focus.
    element.addEventListener("touchend", (event) => {
      if (event.cancelable && element.contains(document.activeElement)) event.preventDefault();
    });
    element.onclick = (event) => {
      const index = this.cells.indexOf(event.target as HTMLElement);
      if (index >= 0 && event.timeStamp - this.#releasedAt > SAME_TAP) this.input.activate(index);
    };
    element.addEventListener("pointerup", ({ timeStamp }) => this.#releasedAt = timeStamp);
    element.addEventListener(
      "focusin",
      ({ target }) => this.#moveCursor(this.cells.indexOf(target as HTMLElement)),
    );
    element.oncontextmenu = (event) => event.preventDefault();
    addEventListener("keydown", this.#onKey);
    parent.append(element);
  }

  /** The cells are laid out in the flow. Positioned, each would be a layer to walk through at every tap and paint. */
  place(geometry: Geometry): void {
    this.#geometry = geometry;
    const { left, top, cellWidth, cellHeight, across, down, turned, fit } = geometry;
    const [width, height] = [across * cellWidth, down * cellHeight];
    this.element.style.cssText = `left:${left}px;top:${top}px;width:${width}px;height:${height}px`;
    this.element.classList.toggle("turned", turned);
    this.element.classList.toggle("mirrored", fit.mirrored);
    this.reword();
  }

  /** Makes the next `describe` name every cell again, as after a change of language. */
  reword(): void {
    this.element.setAttribute("aria-label", t.board);
    this.#shown = [];
  }

  describe(factsOf: (index: number) => CellFacts): void {
    this.cells.forEach((cell, index) => {
      const [was, facts] = [this.#shown[index], factsOf(index)];
      const { kind, name, data, selected = false, hinted = false } = facts;
      this.#shown[index] = facts;
      if (kind === null) cell.removeAttribute("data-kind");
      else if (kind !== was?.kind) cell.setAttribute("data-kind", kind);
      if (!was || selected !== Boolean(was.selected)) cell.setAttribute("aria-selected", String(selected));
      if (name !== was?.name || hinted !== Boolean(was.hinted)) {
        cell.toggleAttribute("data-hint", hinted);
        cell.setAttribute("aria-label", unisolated(t.cellName(name, this.placeOf(index), hinted)));
      }
      if (was && data === was.data) return;
      for (const key of DATA) {
        if (!data?.[key]) delete cell.dataset[key];
        else if (data[key] !== was?.data?.[key]) cell.dataset[key] = data[key];
      }
    });
  }

  /** Places are spoken as the player sees them. */
  placeOf(index: number): string {
    const cell = cellAt({ cols: this.cols }, index);
    const { row, col } = this.#geometry?.seen(cell) ?? cell;
    return t.place(row + 1, col + 1);
  }

  /** A covered board can't be seen, read or tapped. When it opens it takes the focus, unless someone is typing. */
  cover(covered: boolean): void {
    const opens = !covered && !this.isOpen;
    this.element.classList.toggle("open", !covered);
    if (opens && !this.hasSeveral && !isBusy(document.activeElement)) this.focus();
  }

  get isOpen(): boolean {
    return this.element.classList.contains("open");
  }

  focus(index = this.#cursor): void {
    this.cells[index].focus({ preventScroll: true });
  }

  /** The cell that the player sees next to this one, or at the edge the same one. */
  neighbourOf(index: number, direction: Direction): number {
    const next = this.#geometry?.neighbour(cellAt({ cols: this.cols }, index), direction);
    return next ? next.row * this.cols + next.col : index;
  }

  steer(direction: Direction, focusOnly = false): void {
    if (!focusOnly && this.input.arrow) return this.input.arrow(direction);
    this.focus(this.neighbourOf(this.#cursor, direction));
  }

  activate(): void {
    this.input.activate(this.#cursor);
  }

  dispose(): void {
    removeEventListener("keydown", this.#onKey);
    this.element.remove();
  }

  #moveCursor(index: number): void {
    if (index < 0 || index === this.#cursor) return;
    this.cells[this.#cursor].tabIndex = -1;
    this.cells[this.#cursor = index].tabIndex = 0;
  }

  /** Arrows reach the board from anywhere on the screen, except from a field, a panel or a dialog. */
  readonly #onKey = (event: KeyboardEvent): void => {
    const target = event.target as Element;
    if (!this.isOpen || event.ctrlKey || event.metaKey || event.altKey) return;
    if (isBusy(target) || (this.hasSeveral && !this.element.contains(target))) return;
    if (event.key in ARROWS) this.steer(ARROWS[event.key], event.shiftKey);
    else if ((event.key === "Enter" || event.key === " ") && this.element.contains(target)) {
      if (!event.repeat) this.activate();
    } else return;
    event.preventDefault();
  };
}

function isBusy(element: Element | null): boolean {
  return Boolean(element?.closest?.("input, select, dialog, .panel, [role=log]"));
}
