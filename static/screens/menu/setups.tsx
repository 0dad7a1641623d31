// The screen that sets up a solo game of any puzzle.
import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { type PuzzleName, puzzleOf, RULES, type Setup } from "../../../game/puzzles.ts";
import { tableOf } from "../../../game/round/tables.ts";
import { IS_COPY } from "../../core/built_in.ts";
import { go } from "../../core/navigation/history.ts";
import { preferences } from "../../core/storage/preferences.ts";
import type { PictureState } from "../../pictures/picture_field.tsx";
import { descriptorOf } from "../../puzzles/mod.ts";
import { Button } from "../../ui/button.tsx";
import { hasTwoColumns } from "../../ui/media.ts";
import { LateParts } from "../../ui/on_demand.tsx";
import { Page } from "../../ui/page.tsx";
import { describeSetup } from "../play/describe.ts";
import { BoardPreview } from "./board_preview.tsx";
import { t } from "./wording/mod.ts";

type Props = { puzzle: PuzzleName; title: string; relaxed?: boolean };

const PictureField = new LateParts(() => import("../../pictures/picture_field.tsx"))
  .component(({ PictureField }) => PictureField);

/** A copy has no leaderboards at all, so there it needs no saying. */
function lacksTable(setup: Setup): boolean {
  return !IS_COPY && tableOf({ setup, terms: "solo", rules: RULES, seed: 0 }) === null;
}

/** A setup as the button that starts it names it. */
export function describeChoice(setup: Setup): string {
  return lacksTable(setup) ? `${describeSetup(setup)} · ${t.setupNotRanked}` : describeSetup(setup);
}

export function SetupScreen({ puzzle, title, relaxed }: Props): JSX.Element {
  const { SetupFields, chosenSetup } = descriptorOf({ puzzle });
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
  const { hasPicture } = puzzleOf(setup);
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
          {!IS_COPY && puzzleOf(setup).wasHelped && <p class="muted">{t.hintNotRanked}</p>}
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
