// The toy puzzle's parts of the page.
import type { CellFacts } from "../../static/board/accessible_grid.ts";
import { BaseView } from "../../static/board/base_view.ts";
import type { PuzzleDescriptor } from "../../static/board/descriptor.ts";
import type { BoardOptions, BoardRole, Game } from "../../static/board/game.ts";
import type { Fit } from "../../static/board/geometry.ts";
import { lamps as rules } from "./puzzle.ts";

class LampsView extends BaseView<"lamps"> {
  constructor(parent: HTMLElement, game: Game<"lamps">, role: BoardRole, options: BoardOptions) {
    super(parent, game, role, options);
    const putOut = (lamp: number): void => void game.send({ do: "put-out", lamp });
    this.start({ press: putOut, activate: putOut });
  }

  protected get fit(): Fit {
    return { rows: 1, cols: this.position.total, margin: 0, stretch: 1, largestCell: 99, mirrored: false };
  }

  protected draw(): boolean {
    return false;
  }

  protected factsOf(lamp: number): CellFacts {
    return { kind: this.position.lit[lamp] ? "L" : "", name: "Lamp" };
  }

  protected react(): void {}
}

export const lamps: PuzzleDescriptor<"lamps"> = {
  name: () => "Lamps",
  Help: () => null,
  describeMode: () => ({ icon: "people", name: "Doubles", label: "Doubles", rule: "Evens against odds." }),
  board: { viewFor: () => LampsView, download: () => Promise.resolve(true), useAids: () => ({ tools: [] }) },
  setups: {
    describe: ({ lamps }) => `${lamps} lamps`,
    describeTable: ({ lamps }) => ({ name: `${lamps} lamps`, tab: String(lamps) }),
    Fields: () => null,
  },
  figures: {
    scoreLabel: () => "Out",
    describeScore: (score) => `${score} out`,
    describeProgress: ({ left }) => `${left} lit`,
  },
  solo: {
    chosenSetup: { get: () => rules.setups.defaults, set() {} },
    nextSetup: () => null,
    pausesOnBlur: false,
    wonTitle: () => "All dark",
  },
  demo: { show: 100, rest: 100, pointsAt: ({ lamp }) => [lamp] },
};
