// Lianliankan on the screen: it turns taps into pairs, and effects into sights, sounds and spoken words.
import { EMPTY, kindOf, symbolOf, type Tile } from "../../../game/link/board.ts";
import { LEVELS, type LinkSetup } from "../../../game/link/levels.ts";
import type { LinkEffect, LinkPosition } from "../../../game/link/puzzle.ts";
import type { CellFacts } from "../../board/accessible_grid.ts";
import { BaseView } from "../../board/base_view.ts";
import { explainRefusal } from "../../board/feedback.ts";
import type { BoardOptions, BoardRole, Change, Game } from "../../board/game.ts";
import type { Fit, Layout } from "../../board/layout.ts";
import { playSound } from "../../core/audio/mod.ts";
import { nameOf } from "../../core/format.ts";
import { type Context, playerColour } from "../../ui/canvas/paint.ts";
import { announce, toast } from "../../ui/notices.tsx";
import { chooseFaces } from "./faces.ts";
import { LinkScene } from "./link_scene.ts";
import { faceName, faceSet } from "./themes.ts";
import { t } from "./wording/mod.ts";

export class LinkView extends BaseView<LinkPosition> {
  readonly #faces: number[];
  readonly #scene = new LinkScene((tile) => this.#faceOf(tile));

  constructor(parent: HTMLElement, game: Game, role: BoardRole, options: BoardOptions) {
    super(parent, game, role, options);
    const { setup, seed } = game.round.spec;
    this.#faces = chooseFaces(LEVELS[(setup as LinkSetup).level - 1].kinds, seed);
    this.#scene.show(this.position.board, [], null);
    this.cleanUps.push(faceSet.subscribe(() => this.refresh()));
    this.start({ press: (index) => this.#tap(index), activate: (index) => this.#tap(index) });
  }

  protected get fit(): Fit {
    const { rows, cols } = this.position.board;
    return {
      rows,
      cols,
      margin: 0.28,
      stretch: 1.15,
      largestCell: 132,
      mirrored: this.options.mirrored ?? false,
    };
  }

  protected draw(context: Context, layout: Layout, now: number): boolean {
    this.#scene.pointAt(this.position.board, this.#pointed);
    return this.#scene.draw(context, layout, now, this.options);
  }

  protected factsOf(index: number): CellFacts {
    const tile = this.position.board.cells[index];
    if (tile === EMPTY) return { kind: "", name: t.emptyCell };
    const selected = tile === this.#scene.selected;
    return {
      kind: symbolOf(tile),
      name: faceName(this.#faceOf(tile)),
      selected,
      hinted: this.#pointed?.includes(tile),
    };
  }

  protected react({ effects, by }: Change): void {
    const { board } = this.position;
    const { selected } = this.#scene;
    const landing = this.#scene.show(
      board,
      effects as LinkEffect[],
      this.layout,
      by && playerColour(by.colour),
    );
    if (this.role === "other") return;
    if (landing !== null) setTimeout(() => playSound("land"), landing);
    for (const effect of effects as LinkEffect[]) this.#tell(effect, by ? nameOf(by) : null);

    if (selected === null) return;
    const gone = !board.cells.includes(selected);
    if (gone && by) toast(t.takenBy(nameOf(by)));
    if (gone || effects.some(({ is }) => is === "shuffled")) this.#select(null);
  }

  get #pointed(): Tile[] | null {
    return this.position.hint ?? this.options.pointAt ?? null;
  }

  #faceOf(tile: Tile): number {
    return this.#faces[kindOf(tile)];
  }

  #tap(index: number): void {
    if (this.options.covered) return;
    this.options.onInput?.();
    const tile = this.position.board.cells[index];
    const first = this.#scene.selected;
    if (tile === EMPTY || tile === first) {
      if (first !== null) playSound("deselect");
      this.#select(null);
    } else if (first === null || kindOf(first) !== kindOf(tile)) {
      playSound("select");
      if (first !== null) announce(t.refusals.different);
      this.#select(tile);
    } else this.#pair(first, tile);
    this.refresh();
  }

  #pair(a: Tile, b: Tile): void {
    const refusal = this.game.send({ do: "pair", a, b });
    if (refusal !== "blocked") {
      this.#select(null);
      return explainRefusal(refusal);
    }
    this.#scene.shake([a, b]);
    this.#select(b);
    playSound("blocked");
    toast(t.refusals.blocked);
  }

  #select(tile: Tile | null): void {
    if (tile === this.#scene.selected) return;
    this.#scene.selected = tile;
    this.options.onSelect?.(tile);
  }

  #tell(effect: LinkEffect, other: string | null): void {
    const { board, hint, left } = this.position;
    switch (effect.is) {
      case "removed":
        playSound(effect.bomb ? "bomb" : other ? "deselect" : "match", Math.max(0, effect.combo - 1));
        return announce(t.matched(faceName(this.#faceOf(effect.tiles[0])), left, other));
      case "shuffled":
        playSound("shuffle");
        return effect.dead ? toast(t.deadBoard) : announce(t.shuffled);
      case "hinted": {
        if (!hint) return;
        const [a, b] = hint.map((tile) => this.grid!.placeOf(board.cells.indexOf(tile)));
        playSound("hint");
        return announce(t.hintIs(faceName(this.#faceOf(hint[0])), a, b));
      }
      case "time-added":
        playSound("time");
        return toast(t.timeAdded, "gold");
    }
  }
}
