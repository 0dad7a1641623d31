// The screens that set up a solo game of either puzzle.
import type { JSX } from "preact";
import { LinkSetupFields } from "../../puzzles/link/setup_fields.tsx";
import { go } from "../../core/navigation/history.ts";
import { PictureField, SizeField } from "../../pictures/picture_field.tsx";
import { preferences } from "../../core/storage/preferences.ts";
import { Button } from "../../ui/button.tsx";
import { Page } from "../../ui/page.tsx";
import { describeSetup } from "../../core/wording/format.ts";
import { t } from "../../core/wording/mod.ts";

export function LinkSetupScreen({ relaxed }: { relaxed: boolean }): JSX.Element {
  const setup = preferences.value.quick;
  const start = (): void => go({ to: "deal", setup, mode: relaxed ? "relaxed" : undefined });
  return (
    <Page
      title={relaxed ? t.relaxed : t.quickGame}
      footer={
        <Button look="primary" icon="play" detail={describeSetup(setup)} onClick={start}>{t.play}</Button>
      }
    >
      {relaxed && <p class="note">{t.relaxedHelp}</p>}
      <LinkSetupFields
        setup={setup}
        onChange={(changes) => preferences.change({ quick: { ...setup, ...changes } })}
      />
    </Page>
  );
}

export function SlideSetupScreen(): JSX.Element {
  const { size, picture } = preferences.value;
  const setup = { puzzle: "slide", size } as const;
  return (
    <Page
      title={t.picturePuzzle}
      footer={
        <Button
          look="primary"
          icon="play"
          detail={describeSetup(setup)}
          onClick={() => go({ to: "deal", setup })}
        >
          {t.play}
        </Button>
      }
    >
      <SizeField size={size} onPick={(size) => preferences.change({ size })} />
      <PictureField picture={picture} onPick={(picture) => preferences.change({ picture })} />
    </Page>
  );
}
