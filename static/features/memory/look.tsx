// Memory's parts of the page: its name and rule, its choice of a board, its help, and the board itself.
import type { JSX } from "preact";
import { pairsOf, SIZES } from "../../../game/memory/sizes.ts";
import { SHORT_TIME, TILE_TIME, whoseTurn } from "../../../game/memory/turns.ts";
import { expectPuzzle, type Setup } from "../../../game/puzzles.ts";
import type { ModeLook, SetupProps } from "../../board/descriptor.ts";
import type { BoardProps, Game } from "../../board/game.ts";
import { t } from "../../core/language.ts";
import { Choice, ChoiceGroup } from "../../ui/choice.tsx";
import { DeckField } from "../decks/board/deck_field.tsx";
import { ViewBox } from "../play/board.tsx";
import { describeSetup } from "../play/describe.ts";
import { MemoryView } from "./memory_view.ts";
import { TurnFrame } from "./turn_frame.tsx";

export function memory(): ModeLook {
  return {
    icon: "flip",
    name: t.memory,
    label: t.memory,
    rule: t.memoryRule,
    Board,
    setups: { describe, Fields },
    Help,
    whoseTurn,
  };
}

function Board(props: BoardProps): JSX.Element {
  const { game, whose, ...options } = props;
  return (
    <TurnFrame game={game} whose={whose} covered={options.covered}>
      <ViewBox {...props} open={(parent) => new MemoryView(parent, game as Game<"link">, whose, options)} />
    </TurnFrame>
  );
}

function describe(chosen: Setup): string {
  const setup = expectPuzzle("link", chosen);
  return setup.deck ? describeSetup(setup) : t.pairsN(pairsOf(setup));
}

/** Each size stands for a level. A deck has fewer, since its boards stop growing sooner. */
function Fields({ setup: chosen, onChange }: SetupProps<Setup>): JSX.Element {
  const setup = expectPuzzle("link", chosen);
  const sizes = new Set(SIZES.map((_, index) => pairsOf({ ...setup, level: index + 1 })));
  return (
    <>
      <DeckField setup={setup} onChange={onChange} isSized />
      <ChoiceGroup legend={t.pairsOnBoard} layout="row">
        {[...sizes].map((pairs, index) => (
          <Choice
            key={pairs}
            group="level"
            label={setup.deck ? t.pairsUpTo(pairs) : t.pairsN(pairs)}
            checked={pairs === pairsOf(setup)}
            onPick={() => onChange({ level: index + 1 })}
          >
            <b class="numeral">{setup.deck && "≤"}{pairs}</b>
          </Choice>
        ))}
      </ChoiceGroup>
    </>
  );
}

function Help(): JSX.Element {
  return (
    <>
      <h3>{t.memory}</h3>
      <p>{t.memoryHelp(TILE_TIME / 1000, SHORT_TIME / 1000)}</p>
    </>
  );
}
