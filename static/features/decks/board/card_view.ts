// A board of cards on the screen: Lianliankan's own view with a hand for its tiles.
import type { Hand } from "../../../../game/decks/hand.ts";
import { expectCards } from "../../../../game/link/cards/answers.ts";
import type { BoardOptions, BoardRole, Game } from "../../../board/game.ts";
import { LinkView } from "../../../puzzles/link/link_view.ts";
import { cardTiles } from "./card_tiles.ts";
import { fetchPictures } from "./face_pictures.ts";

export { fetchPictures };

const RETRY_AFTER = 3000;

export class CardView extends LinkView {
  #isShown = true;

  constructor(parent: HTMLElement, game: Game<"link">, role: BoardRole, options: BoardOptions) {
    const { hand, answers } = expectCards(game.round.spec.setup, game.round.position);
    super(parent, game, role, options, cardTiles(hand, answers));
    this.cleanUps.push(() => this.#isShown = false);
    this.#keepFetching(hand);
  }

  async #keepFetching({ cards }: Hand): Promise<void> {
    while (this.#isShown && !await fetchPictures(cards)) {
      await new Promise((resolve) => setTimeout(resolve, RETRY_AFTER));
    }
  }
}
