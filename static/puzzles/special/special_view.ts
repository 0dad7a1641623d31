// A Lianliankan board with special tiles: their names in the grid, their answer to a tap, their sounds and words.
import { cellAt } from "../../../game/core/grid.ts";
import type { Tile } from "../../../game/link/board.ts";
import type { LinkEffect } from "../../../game/link/position.ts";
import { fuseOf } from "../../../game/link/special/timers.ts";
import type { CellFacts } from "../../board/accessible_grid.ts";
import type { BoardOptions, BoardRole, Change, Game } from "../../board/game.ts";
import { announce } from "../../ui/notices.tsx";
import { LinkView } from "../link/link_view.ts";
import { animate, describeChange } from "./animate.ts";
import { SHORT_FUSE, SpecialTiles, terrainDrawing } from "./special_tiles.ts";
import { ruleOf, type Special, specialOf } from "./specials.ts";
import { t } from "../../core/language.ts";

const DATA: Record<Special, CellFacts["data"]> = {
  stones: { terrain: "stone" },
  crates: { terrain: "crate" },
  ice: { cover: "ice" },
  locks: { cover: "lock" },
  faceDown: { cover: "face-down" },
  keys: { mark: "key" },
  clocks: { mark: "clock" },
  fuses: { mark: "fuse" },
};
/** What a tap sounds like on each thing that can't be chosen. */
const KNOCKS = { stones: "stone", crates: "knock", ice: "chink", locks: "rattle" } as const;
const OPENINGS = { crates: "splinter", ice: "shatter", locks: "unlock" } as const;

export class SpecialView extends LinkView {
  declare protected readonly tiles: SpecialTiles;

  constructor(parent: HTMLElement, game: Game<"link">, role: BoardRole, options: BoardOptions) {
    super(parent, game, role, options, new SpecialTiles(game.round));
  }

  protected override factsOf(index: number): CellFacts {
    const cell = this.position.board.cells[index];
    const special = specialOf(this.position, cell);
    if (!special) return super.factsOf(index);
    const facts = cell < 0 ? { kind: "", name: t.specialNames[special] } : super.factsOf(index);
    return { ...facts, data: DATA[special] };
  }

  /** An obstacle says what it is, and leaves the selection as it was. */
  protected override choose(index: number): void {
    const { board } = this.position;
    const cell = board.cells[index];
    const special = specialOf(this.position, cell);
    if (!special || !(special in KNOCKS)) return super.choose(index);
    this.outlet.play(KNOCKS[special as keyof typeof KNOCKS]);
    this.outlet.toast(`${t.specialNames[special]} · ${ruleOf(special)}`);
    const place = cellAt(board, index);
    if (cell > 0) this.scene.shake([cell]);
    else if (this.geometry) {
      this.tiles.debris.jolt(terrainDrawing(cell, place), this.geometry.centre(place), performance.now());
    }
  }

  protected override select(tile: Tile | null): void {
    if (tile === this.scene.selected) return;
    this.tiles.peek(tile, this.scene.selected);
    super.select(tile);
    if (tile === null || specialOf(this.position, tile) !== "faceDown") return;
    this.outlet.play("flip");
    announce(this.tiles.nameOf(this.tiles.faceOf(tile)));
  }

  protected override react(change: Change<"link">): void {
    const { effects } = change;
    const before = this.tiles.position.board;
    this.tiles.follow(this.position);
    super.react(change);
    // Undo may put the chosen tile back under ice.
    const { selected } = this.scene;
    if (selected !== null && (specialOf(this.position, selected) ?? "") in KNOCKS) this.select(null);

    if (this.seenGeometry) animate(this.tiles.debris, effects, before, this.seenGeometry);
    if (this.role === "other") return;
    for (const effect of effects) this.#tell(effect);
  }

  #tell(effect: LinkEffect): void {
    switch (effect.is) {
      case "removed": {
        const counts = this.position.marks?.fuses.map((tile) => fuseOf(this.position, tile)!) ?? [];
        if (!counts.some((count) => count <= SHORT_FUSE)) return;
        this.outlet.play("fizz");
        return announce(t.fuseShort);
      }
      case "opened": {
        const opened = (["crates", "ice", "locks"] as const).filter((name) => effect[name].length > 0);
        for (const name of opened) this.outlet.play(OPENINGS[name]);
        return announce(opened.map((name) => t.openedCounts[name](effect[name].length)).join(" "));
      }
      case "gave-way": {
        const gone = (["ice", "locks", "crates", "stones"] as const).filter((name) =>
          effect[name].length > 0
        );
        this.outlet.play("crumble");
        return this.outlet.toast(t.gaveWay(gone.map((name) => t.obstacleNames[name])), "gold");
      }
      case "clock":
        this.outlet.play("chime");
        return this.outlet.toast(t.clockTaken(describeChange(effect)), "gold");
      case "defused":
        this.outlet.play("douse");
        return announce(t.fuseDefused);
      case "burnt":
        this.outlet.play("bang");
        return this.outlet.toast(t.fuseBurnt(describeChange(effect)));
    }
  }
}
