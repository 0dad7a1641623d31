// A board of cards on the screen: Lianliankan's own view with a hand for its tiles.
import { meaningsIn } from "../../../../game/decks/meanings.ts";
import type { Tile } from "../../../../game/link/board.ts";
import { asKinds, expectCards, isAlsoRight } from "../../../../game/link/cards/answers.ts";
import type { BoardOptions, BoardRole, Game } from "../../../board/game.ts";
import { LinkView } from "../../../puzzles/link/link_view.ts";
import { cardTiles } from "./card_tiles.ts";
import { fetchPictures, keepFetching } from "./face_pictures.ts";

export { fetchPictures };

export class CardView extends LinkView {
  constructor(parent: HTMLElement, game: Game<"link">, role: BoardRole, options: BoardOptions) {
    const { hand, answers } = expectCards(game.round.spec.setup, game.round.position);
    super(parent, game, role, options, cardTiles(hand, answers));
    this.cleanUps.push(keepFetching(hand.cards));
  }

  /** A stored hand may not say which of its cards cross. Its log keeps its meaning, since such a pair is never sent. */
  protected override isAlsoRight(tiles: [Tile, Tile]): boolean {
    const { hand: { cards }, answers } = expectCards(this.game.round.spec.setup, this.position);
    const alsoRight = answers.alsoRight ?? asKinds(cards, meaningsIn(cards).crossings(cards));
    return isAlsoRight({ ...answers, alsoRight }, tiles);
  }
}
