// The screen that sets up a solo game of any puzzle.
import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { type PuzzleName, puzzleOf, type Setup } from "../../../game/puzzles.ts";
import { IS_COPY } from "../../core/built_in.ts";
import { go } from "../../core/navigation/history.ts";
import { preferences } from "../../core/storage/preferences.ts";
import { PictureField, type PictureState } from "../pictures/picture_field.tsx";
import { descriptorOf } from "../../puzzles/mod.ts";
import { Button } from "../../ui/button.tsx";
import { hasTwoColumns } from "../../ui/media.ts";
import { Page } from "../../ui/page.tsx";
import { describeSetup } from "../play/describe.ts";
import { BoardPreview } from "./board_preview.tsx";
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
