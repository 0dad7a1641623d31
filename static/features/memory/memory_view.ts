// Memory on the screen: it sends taps as turnings, and shows and tells what the host says has been turned.
import { symbolOf, type Tile } from "../../../game/link/board.ts";
import { sideOf } from "../../../game/link/cards/answers.ts";
import { sourceOf } from "../../../game/link/source.ts";
import { isTableEvent } from "../../../game/memory/feature.ts";
import {
  faceUpAt,
  isSeen,
  type Seen,
  showTime,
  type Table,
  type TableEvent,
} from "../../../game/memory/table.ts";
import { whoseTurn } from "../../../game/memory/turns.ts";
import { entrantOf } from "../../../game/room/match.ts";
import type { CellFacts } from "../../board/accessible_grid.ts";
import { BaseView } from "../../board/base_view.ts";
import { callOut } from "../../board/call_out.ts";
import { explainRefusal, vibrate } from "../../board/feedback.ts";
import type { BoardOptions, BoardRole, Game, Sitting } from "../../board/game.ts";
import type { Fit, Geometry } from "../../board/geometry.ts";
import { nameOf } from "../../core/format.ts";
import { t } from "../../core/language.ts";
import { themeTiles, type TileSet } from "../../puzzles/link/tile_set.ts";
import type { Context } from "../../ui/canvas/paint.ts";
import { announce } from "../../ui/notices.tsx";
import { cardTiles } from "../decks/board/card_tiles.ts";
import { keepFetching } from "../decks/board/face_pictures.ts";
import { BACK, FLIP_TIME, type Look, MemoryScene } from "./memory_scene.ts";
import { colourAt, describeTurn } from "./turn_frame.tsx";

/** Milliseconds. On one screen the second half of a double tap would be the next player's first tile. */
const DOUBLE_TAP = 400;
/** A pair shows for this share of the time that a miss does, since nobody has to remember it. */
const PAIR_STAY = 0.55;
const FACE_DOWN = { cover: "face-down" };

type Turned = TableEvent & { is: "turned" };

export class MemoryView extends BaseView<"link"> {
  readonly #tiles: TileSet;
  readonly #scene: MemoryScene;
  #tapped = { index: -1, at: 0 };
  /** The table as it was last shown, since it is a turning ahead by the time that one is heard of. */
  #last!: { player: string; first: { place: number; tile: Tile } | null };
  /** Pairs in a row, which raise the pitch. */
  #run = 0;
  #turnBack: ReturnType<typeof setTimeout> | undefined;

  constructor(parent: HTMLElement, game: Game<"link">, role: BoardRole, options: BoardOptions) {
    super(parent, game, role, options);
    const { spec, position: { answers, total } } = game.round;
    const source = sourceOf(spec.setup);
    this.#tiles = source.is === "hand" ? cardTiles(source.hand, answers!) : themeTiles(total / 2, spec);
    this.#scene = new MemoryScene(this.#tiles, this.#table.places.map((_, index) => this.#lookOf(index)));
    if (source.is === "hand") this.cleanUps.push(keepFetching(source.hand.cards));
    this.cleanUps.push(
      this.#tiles.painter.subscribe(() => this.refresh()),
      () => clearTimeout(this.#turnBack),
    );
    // This listens before `start` does, so that a pair is heard of while its first tile is still known.
    this.cleanUps.push(game.subscribe(({ events = [] }) => {
      const own = events.filter(isTableEvent).filter(({ board }) => board === this.#sitting.board);
      for (const event of own) this.#hear(event);
      // News without events may be a snapshot.
      if (own.length > 0 || events.length === 0) this.refresh();
    }));
    this.start({ press: (index) => this.#press(index), activate: (index) => this.#tap(index) });
  }

  get #sitting(): Sitting {
    return this.game.sitting!;
  }

  get #table(): Table {
    const { match, board } = this.#sitting;
    return match.memory![board];
  }

  protected get fit(): Fit {
    const { rows, cols } = this.position.board;
    return { rows, cols, margin: 0.14, stretch: 1.15, largestCell: 420, mirrored: false, ...this.#tiles.fit };
  }

  protected draw(context: Context, geometry: Geometry, now: number): boolean {
    return this.#scene.draw(context, geometry, now, this.options.covered);
  }

  protected factsOf(index: number): CellFacts {
    if (this.#table.places[index] === "empty") return { kind: "", name: t.emptyCell };
    const tile = this.#faceUp(index);
    if (tile === null) return { kind: null, name: t.specialNames.faceDown, data: FACE_DOWN };
    const { answers } = this.position;
    return {
      kind: symbolOf(tile),
      name: this.#nameOf(tile),
      data: answers && { side: sideOf(answers, tile) },
      selected: index === this.#table.first,
    };
  }

  /** A pair's move only confirms what the turning before it has shown. */
  protected react(): void {}

  /** No event says that a miss has turned back: each page reads that from the round's clock. */
  protected override refresh(): void {
    const { places, first, player } = this.#table;
    const time = this.game.time();
    places.forEach((_, index) => this.#scene.show(index, this.#lookOf(index)));
    this.#last = {
      player,
      first: first === null ? null : { place: first, tile: (places[first] as Seen).tile },
    };
    clearTimeout(this.#turnBack);
    const waits = places.filter(isSeen).map(({ until }) => until - time).filter((wait) => wait > 0);
    if (waits.length > 0) this.#turnBack = setTimeout(() => this.refresh(), Math.min(...waits));
    super.refresh();
  }

  #faceUp(index: number): Tile | null {
    return this.options.covered ? null : faceUpAt(this.#table, index, this.game.time());
  }

  #lookOf(index: number): Look {
    const { places, first, player } = this.#table;
    const tile = this.#faceUp(index);
    if (tile === null) return { face: places[index] === "empty" ? null : BACK };
    return {
      face: this.#tiles.faceOf(tile),
      colour: index === first ? colourAt(this.#sitting, player) : undefined,
    };
  }

  #nameOf(tile: Tile): string {
    return this.#tiles.nameOf(this.#tiles.faceOf(tile));
  }

  #press(index: number): void {
    const [last, at] = [this.#tapped, performance.now()];
    if (this.#sitting.players.length > 1 && index === last.index && at - last.at < DOUBLE_TAP) return;
    this.#tapped = { index, at };
    this.#tap(index);
  }

  #tap(index: number): void {
    const sitting = this.#sitting;
    const { places, first, turn } = this.#table;
    const player = whoseTurn(sitting.match, sitting.board);
    if (this.options.covered || !player || index === first || places[index] === "empty") return;
    this.options.onInput?.();
    if (!sitting.players.includes(player)) return this.outlet.toast(describeTurn(sitting, player));
    this.#scene.press(index);
    this.stage.redraw();
    explainRefusal(
      sitting.send(player, { do: "turn", match: sitting.match.number, turn, place: index }),
      this.outlet,
    );
  }

  #hear(event: TableEvent): void {
    if (event.is === "turned") this.#showTurning(event);
    if (event.is !== "turn-passed" || this.role === "other") return;
    const sitting = this.#sitting;
    const last = entrantOf(sitting.match, this.#last.player);
    this.#run = 0;
    if (event.to === last?.id) return;
    if (event.lapsed && last && !last.forfeited) this.outlet.toast(t.turnLapsed(nameOf(last)));
    announce(describeTurn(sitting, event.to));
    if (!sitting.players.includes(event.to)) return;
    vibrate();
    setTimeout(() => this.outlet.play("join"), 2 * FLIP_TIME);
  }

  #showTurning({ id, place, tile, found }: Turned): void {
    const pair = found === "pair" ? [this.#last.first!, { place, tile }] : null;
    if (pair) {
      const stay = FLIP_TIME + PAIR_STAY * showTime(this.position);
      for (const each of pair) {
        const look = { face: this.#tiles.faceOf(each.tile), colour: colourAt(this.#sitting, id) };
        this.#scene.take(each.place, look, stay, this.geometry);
      }
    }
    if (this.role === "other") return;
    this.outlet.play("flip");
    announce(t.tileTurned(this.#nameOf(tile), this.grid!.placeOf(place)));
    if (found === "miss") announce(t.noPair);
    if (found === "also-right") this.outlet.toast(t.rightButOther);
    if (pair) this.#praise(id, pair.map((each) => each.tile));
  }

  #praise(id: string, pair: Tile[]): void {
    const { match, players } = this.#sitting;
    const { left } = this.game.round.position;
    const step = this.#run++;
    setTimeout(() => this.outlet.play("match", step), FLIP_TIME / 2);
    this.#tiles.onMatch?.(pair[0]);
    const name = [...new Set(pair.map((tile) => this.#nameOf(tile)))].join(" = ");
    announce(t.matched(name, left, nameOf(entrantOf(match, id)!)));
    if (!players.includes(id)) return;
    vibrate();
    if (left > 0) callOut(this.parent, t.turnAgain);
  }
}
