// A board whose view is fetched on demand. It stays bare until that has come, and then shows the latest options.
import type { PuzzleName } from "../../game/puzzles.ts";
import { toast } from "../ui/notices.tsx";
import type { BoardOptions, BoardRole, BoardView, Game } from "./game.ts";

export type ViewClass<Name extends PuzzleName> = new (
  parent: HTMLElement,
  game: Game<Name>,
  role: BoardRole,
  options: BoardOptions,
) => BoardView;

/** `choose` gives a game's view, or a promise of it that is null if it can't be had; `failure` then says so. */
export function lateView<Name extends PuzzleName>(
  choose: (game: Game<Name>) => ViewClass<Name> | Promise<ViewClass<Name> | null>,
  failure: () => string,
): ViewClass<Name> {
  return class implements BoardView {
    #view?: BoardView;
    #isDisposed = false;

    constructor(parent: HTMLElement, game: Game<Name>, role: BoardRole, private options: BoardOptions) {
      const Chosen = choose(game);
      if (typeof Chosen === "function") this.#view = new Chosen(parent, game, role, options);
      else {
        Chosen.then((View) => {
          if (this.#isDisposed) return;
          if (!View) return toast(failure());
          this.#view = new View(parent, game, role, this.options);
          this.#view.configure(this.options);
        });
      }
    }

    configure(options: BoardOptions): void {
      this.#view?.configure(options);
      this.options = options;
    }

    dispose(): void {
      this.#isDisposed = true;
      this.#view?.dispose();
    }
  };
}
