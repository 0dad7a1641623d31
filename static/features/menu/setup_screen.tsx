// The screen that sets up a solo game of any puzzle.
import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { type PuzzleName, puzzleOf, RULES, type Setup } from "../../../game/puzzles.ts";
import { setupKey } from "../../../game/records/tables.ts";
import { startRound } from "../../../game/round/round.ts";
import type { Game } from "../../board/game.ts";
import { IS_COPY } from "../../core/built_in.ts";
import { go } from "../../core/navigation/history.ts";
import { preferences } from "../../core/storage/preferences.ts";
import { PictureField, type PictureState } from "../pictures/picture_field.tsx";
import { descriptorOf } from "../../puzzles/mod.ts";
import { Button } from "../../ui/button.tsx";
import { hasTwoColumns } from "../../ui/media.ts";
import { Page } from "../../ui/page.tsx";
import { Board } from "../play/board.tsx";
import { describeSetup } from "../play/describe.ts";
import { describeChoice, lacksTable } from "./chosen_setup.ts";
import { t } from "../../core/language.ts";

type Props = { puzzle: PuzzleName; title: string; relaxed?: boolean };

export function SetupScreen({ puzzle, title, relaxed }: Props): JSX.Element {
  const { setups: { Fields: SetupFields }, solo: { chosenSetup } } = descriptorOf({ puzzle });
  const setup = chosenSetup.get();
  const start = (): void => go({ to: "deal", setup, mode: relaxed ? "relaxed" : undefined });
  // Play waits for a picture that is on its way, so that the clock doesn't run without it.
  const [isPressed, setPressed] = useState(false);
  const [picture, setPicture] = useState<PictureState>("opened");
  useLayoutEffect(() => {
    if (!isPressed || picture === "opening") return;
    setPressed(false);
    if (picture === "opened") start();
  }, [isPressed, picture]);
  const { hasPicture } = puzzleOf(setup).setups;
  return (
    <Page
      title={title}
      wide={hasTwoColumns()}
      footer={
        <Button
          look="primary"
          icon="play"
          detail={relaxed ? describeSetup(setup) : describeChoice(setup)}
          onClick={() => picture === "opening" ? setPressed(true) : start()}
        >
          {isPressed ? t.loading : t.play}
        </Button>
      }
    >
      <div class={hasPicture ? "setup with-picture stack" : "setup stack"}>
        <div class="stack">
          {relaxed && <p class="note">{t.relaxedHelp}</p>}
          <SetupFields
            setup={setup}
            onChange={(changes) => chosenSetup.set({ ...setup, ...changes } as Setup)}
          />
          {!relaxed && lacksTable(setup) && <p class="note">{t.setupNotRankedHelp}</p>}
          {!IS_COPY && puzzleOf(setup).hints?.wasHelped && <p class="muted">{t.hintNotRanked}</p>}
        </div>
        {hasPicture && (
          <div class="stack">
            <PictureField
              picture={preferences.value.picture}
              onPick={(picture) => preferences.change({ picture })}
              onState={setPicture}
            />
          </div>
        )}
        {!hasPicture && hasTwoColumns() && <BoardPreview setup={setup} />}
      </div>
    </Page>
  );
}

/** A sample deal, for a screen with room beside the choices. */
function BoardPreview({ setup }: { setup: Setup }): JSX.Element {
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
