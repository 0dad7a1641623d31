// A sample deal of the board that is being set up, for a screen with room beside the choices.
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { RULES, type Setup } from "../../../game/puzzles.ts";
import { startRound } from "../../../game/round/round.ts";
import { setupKey } from "../../../game/records/tables.ts";
import type { Game } from "../../board/game.ts";
import { descriptorOf } from "../../puzzles/mod.ts";
import { Board } from "../play/board.tsx";

export function BoardPreview({ setup }: { setup: Setup }): JSX.Element {
  const game = useMemo((): Game => ({
    round: startRound({ setup, terms: "solo", rules: RULES, seed: 1 }),
    isTicking: false,
    time: () => 0,
    send: () => "over",
    subscribe: () => () => {},
  }), [setupKey(setup)]);
  const { Badge } = descriptorOf(setup).board;
  return (
    <div class="table preview-table" aria-hidden="true">
      <Board game={game} whose="other" />
      {Badge && <Badge setup={setup} />}
    </div>
  );
}
