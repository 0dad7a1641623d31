// The screen that sets up a solo game of any puzzle.
import type { JSX } from "preact";
import { type PuzzleName, puzzleOf, type Setup } from "../../../game/puzzles.ts";
import { go } from "../../core/navigation/history.ts";
import { preferences } from "../../core/storage/preferences.ts";
import { PictureField } from "../../pictures/picture_field.tsx";
import { descriptorOf } from "../../puzzles/mod.ts";
import { Button } from "../../ui/button.tsx";
import { Page } from "../../ui/page.tsx";
import { describeSetup } from "../play/describe.ts";
import { t } from "./wording/mod.ts";

type Props = { puzzle: PuzzleName; title: string; relaxed?: boolean };

export function SetupScreen({ puzzle, title, relaxed }: Props): JSX.Element {
  const { SetupFields, chosenSetup } = descriptorOf({ puzzle });
  const setup = chosenSetup.get();
  const start = (): void => go({ to: "deal", setup, mode: relaxed ? "relaxed" : undefined });
  return (
    <Page
      title={title}
      footer={
        <Button look="primary" icon="play" detail={describeSetup(setup)} onClick={start}>{t.play}</Button>
      }
    >
      {relaxed && <p class="note">{t.relaxedHelp}</p>}
      <SetupFields setup={setup} onChange={(changes) => chosenSetup.set({ ...setup, ...changes } as Setup)} />
      {puzzleOf(setup).hasPicture && (
        <PictureField
          picture={preferences.value.picture}
          onPick={(picture) => preferences.change({ picture })}
        />
      )}
    </Page>
  );
}
