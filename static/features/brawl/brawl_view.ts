// A board in a brawl: whichever view its setup has, with gifts, and with what rivals throw at it.
import { cellAt } from "../../../game/core/grid.ts";
import type { Board, Tile } from "../../../game/link/board.ts";
import type { LinkSetup } from "../../../game/link/levels.ts";
import type { LinkEffect } from "../../../game/link/position.ts";
import { sourceOf } from "../../../game/link/source.ts";
import type { CellFacts } from "../../board/accessible_grid.ts";
import type { Change, ViewClass } from "../../board/game.ts";
import type { Geometry } from "../../board/geometry.ts";
import { palette } from "../../ui/canvas/paint.ts";
import { announce } from "../../ui/notices.tsx";
import { CardView } from "../decks/board/card_view.ts";
import { LINE_TIME } from "../../puzzles/link/link_scene.ts";
import { LinkView } from "../../puzzles/link/link_view.ts";
import type { TileSet } from "../../puzzles/link/tile_set.ts";
import { animate } from "../../puzzles/special/animate.ts";
import { Debris } from "../../puzzles/special/debris.ts";
import { SpecialView } from "../../puzzles/special/special_view.ts";
import { ruleOf } from "../../puzzles/special/specials.ts";
import { giftTiles } from "./gift_tiles.ts";
import { t } from "../../core/language.ts";

const ICE_FLASH = "#7fd6ff";

const [PlainBrawl, CardBrawl, SpecialBrawl] = [LinkView, CardView, SpecialView].map((View) =>
  inBrawl(View as typeof LinkView, View === SpecialView)
);

export function brawlViewFor(setup: LinkSetup): ViewClass<"link"> {
  return { level: PlainBrawl, layout: SpecialBrawl, deck: PlainBrawl, hand: CardBrawl }[sourceOf(setup).is];
}

/** A view that `knowsIce` shows and explains it by itself. */
function inBrawl(View: typeof LinkView, knowsIce: boolean): ViewClass<"link"> {
  return class extends View {
    /** Set while the parent is constructed, which is before a field's own value would be. */
    declare private debris: Debris;
    #before = this.position.board;

    protected override dress(tiles: TileSet): TileSet {
      return giftTiles(tiles, () => this.position, this.debris = new Debris());
    }

    protected override factsOf(index: number): CellFacts {
      const { board, brawl, marks } = this.position;
      const tile = board.cells[index];
      let facts = super.factsOf(index);
      if (!knowsIce && marks?.ice.includes(tile)) {
        facts = { ...facts, name: t.markedNames.ice(facts.name), data: { ...facts.data, cover: "ice" } };
      }
      if (!brawl!.gifts.includes(tile)) return facts;
      return { ...facts, name: t.withGift(facts.name), data: { ...facts.data, gift: "yes" } };
    }

    protected override choose(index: number): void {
      const tile = this.position.board.cells[index];
      if (knowsIce || !this.#isIced(tile)) return super.choose(index);
      this.outlet.play("chink");
      this.outlet.toast(`${t.specialNames.ice} · ${ruleOf("ice")}`);
      this.scene.shake([tile]);
    }

    protected override react(change: Change<"link">): void {
      super.react(change);
      const { effects } = change;
      if (this.scene.selected !== null && this.#isIced(this.scene.selected)) this.select(null);
      if (this.seenGeometry) this.#animate(effects, this.seenGeometry);
      this.#before = this.position.board;
      if (this.role === "other") return;
      for (const effect of effects) {
        if (effect.is === "opened" && !knowsIce) this.outlet.play("shatter");
        if (effect.is !== "landed") continue;
        this.outlet.play(effect.hazard === "ice" ? "chink" : "crumble");
        announce(t.hazardLanded[effect.hazard](effect.tiles.length));
      }
    }

    #isIced(tile: Tile): boolean {
      return this.position.marks?.ice.includes(tile) ?? false;
    }

    #animate(effects: LinkEffect[], geometry: Geometry): void {
      const now = performance.now();
      const flash = (board: Board, tiles: Tile[], colour: string, start: number): void => {
        for (const tile of tiles) {
          const at = geometry.centre(cellAt(board, board.cells.indexOf(tile)));
          this.debris.sparks.ring(at, geometry.cellSize * 1.1, start, colour);
          this.debris.sparks.burst(at, geometry.cellSize * 0.8, start, 6, colour);
        }
      };
      if (!knowsIce) animate(this.debris, effects, this.#before, geometry);
      for (const effect of effects) {
        if (effect.is === "gifts") flash(this.#before, effect.tiles, palette().gold, now + LINE_TIME);
        if (effect.is !== "landed") continue;
        flash(
          this.position.board,
          effect.tiles,
          effect.hazard === "ice" ? ICE_FLASH : palette().vermilion,
          now,
        );
      }
    }
  };
}
