// A board of cards on the screen: Lianliankan's own view with a hand for its tiles.
import { facesOf } from "../../../../game/decks/deck.ts";
import { type Spoken, spokenFor } from "../../../../game/decks/listening.ts";
import { meaningsIn } from "../../../../game/decks/meanings.ts";
import { isTile, kindOf, type Tile } from "../../../../game/link/board.ts";
import { asKinds, expectCards, isAlsoRight, sideOf } from "../../../../game/link/cards/answers.ts";
import type { BoardOptions, BoardRole, Change, Game } from "../../../board/game.ts";
import { isolate } from "../../../core/direction.ts";
import { prepareSpeech } from "../../../core/speech.ts";
import { LinkView } from "../../../puzzles/link/link_view.ts";
import { sayTapped } from "../listening/tapping.ts";
import { cardTiles, faceName } from "./card_tiles.ts";
import { fetchPictures, keepFetching } from "./face_pictures.ts";
import { areBoardsSilenced } from "./speech.ts";

export { fetchPictures };

export class CardView extends LinkView {
  constructor(parent: HTMLElement, game: Game<"link">, role: BoardRole, options: BoardOptions) {
    const { setup, seed } = game.round.spec;
    const { listen } = setup;
    const { hand, answers } = expectCards(setup, game.round.position);
    const ear = listen ? { listen, seed, isWatched: role === "other" } : undefined;
    super(parent, game, role, options, cardTiles(hand, answers, ear));
    this.cleanUps.push(keepFetching(hand.cards));
    if (listen && role === "own") prepareSpeech();
  }

  protected override choose(index: number): void {
    const tile = this.position.board.cells[index];
    const spoken = isTile(tile) && this.spokenBy(tile);
    if (spoken) sayTapped(spoken, this.outlet);
    super.choose(index);
  }

  /** A word that was only heard is shown once it is matched, unless the screen shows it for all its boards. */
  protected override react(change: Change<"link">): void {
    super.react(change);
    const { setup } = this.game.round.spec;
    const isShown = this.role !== "other" && setup.listen !== "tap" && !areBoardsSilenced();
    for (const effect of isShown ? change.effects : []) {
      if (effect.is !== "removed" || !effect.tiles.some((tile) => this.spokenBy(tile))) continue;
      const kind = kindOf(effect.tiles[0]);
      const card = expectCards(setup, this.position).hand.cards[kind - 1];
      this.outlet.toast(facesOf(card).map((face) => isolate(faceName(face, kind))).join(" = "), "gold");
    }
  }

  private spokenBy(tile: Tile): Spoken | null {
    const { setup } = this.game.round.spec;
    if (!setup.listen) return null;
    const { hand, answers } = expectCards(setup, this.position);
    return spokenFor(hand.cards[kindOf(tile) - 1], hand.languages, setup.listen, sideOf(answers, tile));
  }

  /** A stored hand may not say which of its cards cross. Its log keeps its meaning, since such a pair is never sent. */
  protected override isAlsoRight(tiles: [Tile, Tile]): boolean {
    const { hand: { cards }, answers } = expectCards(this.game.round.spec.setup, this.position);
    const alsoRight = answers.alsoRight ?? asKinds(cards, meaningsIn(cards).crossings(cards));
    return isAlsoRight({ ...answers, alsoRight }, tiles);
  }
}
