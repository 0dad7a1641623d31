// Lianliankan on the screen: it turns taps into pairs, and effects into sights, sounds and spoken words.
import { EMPTY, kindOf, symbolOf, type Tile } from "../../../game/link/board.ts";
import { MISS_LOCK, missOf, sideOf } from "../../../game/link/cards/answers.ts";
import type { LinkEffect } from "../../../game/link/position.ts";
import type { CellFacts } from "../../board/accessible_grid.ts";
import { expectPuzzle } from "../../../game/puzzles.ts";
import { BaseView } from "../../board/base_view.ts";
import { callOut } from "../../board/call_out.ts";
import { explainRefusal, vibrate } from "../../board/feedback.ts";
import type { BoardOptions, BoardRole, Change, Game, Hand } from "../../board/game.ts";
import { isGentleHere } from "../../board/gentle.ts";
import type { Fit, Geometry } from "../../board/geometry.ts";
import { nameOf } from "../../core/format.ts";
import { type Context, playerColour } from "../../ui/canvas/paint.ts";
import { announce } from "../../ui/notices.tsx";
import { LINE_TIME, LinkScene, MINIATURE } from "./link_scene.ts";
import { levelTiles, type TileSet } from "./tile_set.ts";
import { t } from "../../core/language.ts";

export class LinkView extends BaseView<"link"> {
  protected readonly scene: LinkScene;
  /** Runs while a miss has the board locked. */
  #lock: ReturnType<typeof setTimeout> | undefined;

  constructor(
    parent: HTMLElement,
    game: Game<"link">,
    role: BoardRole,
    options: BoardOptions,
    protected readonly tiles: TileSet = levelTiles(game.round.spec),
  ) {
    super(parent, game, role, options);
    this.scene = new LinkScene(this.dress(tiles));
    this.scene.show(this.position.board, [], null);
    this.cleanUps.push(tiles.painter.subscribe(() => this.refresh()), () => this.#setLocked(false));
    this.start({ press: (index) => this.#tap(index), activate: (index, hand) => this.#tap(index, hand) });
  }

  /** The tiles as they are drawn. It is asked before a subclass's own fields are set. */
  protected dress(tiles: TileSet): TileSet {
    return tiles;
  }

  protected get fit(): Fit {
    const { rows, cols } = this.position.board;
    const { view } = expectPuzzle("link", this.game.round.spec.setup);
    return {
      rows,
      cols,
      margin: 0.28,
      stretch: 1.15,
      largestCell: isGentleHere(this.game.round.spec) ? 220 : 132,
      mirrored: this.options.mirrored ?? false,
      isUprightTurned: view ? view === "turned" : undefined,
      ...this.tiles.fit,
    };
  }

  protected draw(context: Context, geometry: Geometry, now: number): boolean {
    this.scene.pointAt(this.position.board, this.#pointed);
    const { hands = [], selections: others = [] } = this.options;
    const selections = new Map(others);
    for (const { tile, colour } of hands) if (tile !== null) selections.set(tile, colour);
    return this.scene.draw(context, geometry, now, { ...this.options, selections });
  }

  protected factsOf(index: number): CellFacts {
    const tile = this.position.board.cells[index];
    if (tile === EMPTY) return { kind: "", name: t.emptyCell };
    const selected = tile === this.scene.selected || this.options.hands?.some((hand) => hand.tile === tile);
    const { answers } = this.position;
    return {
      kind: symbolOf(tile),
      data: answers && { side: sideOf(answers, tile) },
      name: this.#nameOf(tile),
      selected,
      hinted: this.#pointed?.includes(tile),
    };
  }

  protected react({ effects, by }: Change<"link">): void {
    const { board } = this.position;
    const { hands = [] } = this.options;
    const hand = hands.find(({ member }) => member === by?.id);
    const colour = by && (hand?.colour ?? playerColour(by.colour));
    const landing = this.scene.show(board, effects, this.geometry, colour);
    if (this.role === "other") return;
    const isHeard = !by || this.outlet.echoes(by);
    if (landing !== null && isHeard) setTimeout(() => this.outlet.play("land"), landing);
    const other = by && !hand ? nameOf(by) : null;
    for (const effect of effects) if (isHeard || effect.is === "shuffled") this.#tell(effect, other);
    for (const hand of [undefined, ...hands]) this.#with(hand, () => this.#keepSelection({ effects, by }));
  }

  #keepSelection({ effects, by }: Change<"link">): void {
    const { selected } = this.scene;
    if (selected === null) return;
    const gone = !this.position.board.cells.includes(selected);
    if (gone && by) this.outlet.toast(t.takenBy(nameOf(by)));
    if (gone || effects.some(({ is }) => is === "shuffled")) this.select(null);
  }

  /** The geometry, if anyone could see a flourish on it. A hidden page draws no frames, so there they would pile up. */
  protected get seenGeometry(): Geometry | null {
    const { geometry, options } = this;
    return geometry && geometry.cellSize >= MINIATURE && !document.hidden && !options.covered
      ? geometry
      : null;
  }

  get #pointed(): Tile[] | null {
    return this.position.hint ?? this.options.pointAt ?? null;
  }

  #nameOf(tile: Tile): string {
    return this.tiles.nameOf(this.tiles.faceOf(tile));
  }

  #pairName(pair: Tile[]): string {
    return [...new Set(pair.map((tile) => this.#nameOf(tile)))].join(" = ");
  }

  /** Whether two cards' tiles belong together, though each has its own partner. */
  protected isAlsoRight(_tiles: [Tile, Tile]): boolean {
    return false;
  }

  #isMiss(a: Tile, b: Tile): boolean {
    const { answers } = this.position;
    return Boolean(answers && missOf(answers, [a, b]));
  }

  #setLocked(locked: boolean): void {
    clearTimeout(this.#lock);
    this.#lock = locked ? setTimeout(() => this.#setLocked(false), MISS_LOCK) : undefined;
    this.parent.classList.toggle("locked", locked);
  }

  /** Does the work with that hand's selection in place of the view's own. */
  #with(hand: Hand | undefined, work: () => void): void {
    if (!hand) return work();
    const own = this.scene.selected;
    this.scene.selected = hand.tile;
    work();
    hand.tile = this.scene.selected;
    this.scene.selected = own;
    hand.onHold(hand.tile === null ? -1 : this.position.board.cells.indexOf(hand.tile));
  }

  #tap(index: number, hand?: Hand): void {
    if (this.options.covered || this.#lock !== undefined) return;
    this.options.onInput?.();
    const before = this.position;
    this.#with(hand, () => this.choose(index));
    if (hand || this.position === before) this.refresh();
  }

  protected choose(index: number): void {
    const tile = this.position.board.cells[index];
    const first = this.scene.selected;
    if (tile === EMPTY || tile === first) {
      if (first !== null) this.outlet.play("deselect");
      this.select(null);
    } else if (first !== null && this.isAlsoRight([first, tile])) {
      this.outlet.play("select");
      this.outlet.toast(t.rightButOther);
      this.select(null);
    } else if (first === null || (kindOf(first) !== kindOf(tile) && !this.#isMiss(first, tile))) {
      this.outlet.play("select");
      if (first !== null) announce(t.refusals.different);
      this.select(tile);
    } else this.#pair(first, tile);
  }

  #pair(a: Tile, b: Tile): void {
    const isRight = !this.#isMiss(a, b);
    this.select(null);
    const refusal = this.game.send({ do: "pair", a, b });
    if (refusal === null && isRight) vibrate();
    if (refusal !== "blocked") return explainRefusal(refusal, this.outlet);
    this.scene.shake([a, b]);
    this.select(b);
    this.outlet.play("blocked");
    // With cards the answer is what counts, and this one was right.
    if (this.position.answers?.backs.length) return this.outlet.toast(t.rightButBlocked);
    this.outlet.toast(t.refusals.blocked);
    this.options.onBlocked?.();
  }

  protected select(tile: Tile | null): void {
    if (tile === this.scene.selected) return;
    this.scene.selected = tile;
    this.options.onSelect?.(tile);
  }

  #tell(effect: LinkEffect, other: string | null): void {
    const { board, hint, left } = this.position;
    switch (effect.is) {
      case "removed":
        this.outlet.play(effect.bomb ? "bomb" : other ? "deselect" : "match", Math.max(0, effect.combo - 1));
        if (!other && !effect.bomb && effect.combo > 1) {
          setTimeout(() => callOut(this.parent, t.comboCall(effect.combo)), LINE_TIME / 2);
        }
        this.tiles.onMatch?.(effect.tiles[0]);
        return announce(t.matched(this.#pairName(effect.tiles), left, other));
      case "missed":
        if (other) return;
        this.scene.shake(effect.tiles);
        if (!this.options.hands) this.#setLocked(true);
        this.outlet.play("blocked");
        return this.outlet.toast(t.missed(this.#nameOf(effect.tiles[0]), this.#nameOf(effect.tiles[1])));
      case "shuffled":
        this.outlet.play("shuffle");
        return effect.dead ? this.outlet.toast(t.deadBoard) : announce(t.shuffled);
      case "hinted": {
        if (!hint) return;
        const [a, b] = hint.map((tile) => this.grid!.placeOf(board.cells.indexOf(tile)));
        this.outlet.play("hint");
        return announce(t.hintIs(this.#pairName(hint), a, b));
      }
      case "time-added":
        this.outlet.play("time");
        return this.outlet.toast(t.timeAdded, "gold");
    }
  }
}
