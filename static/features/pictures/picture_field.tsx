// The choice of a picture for solo play. A tap counts at once, and is taken back if the picture can't be opened.
import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { PictureChoices } from "./picture_choices.tsx";
import { openPicture } from "./sources.ts";
import { t } from "../../core/language.ts";

export type PictureState = "opening" | "opened" | "failed";

type Props = { picture: string; onPick(picture: string): void; onState(state: PictureState): void };

export function PictureField({ picture, onPick, onState }: Props): JSX.Element {
  const [state, setState] = useState({ isBusy: false, problem: "" });
  const picks = useRef(0);
  const lastOpened = useRef(picture);

  async function pick(id: string): Promise<void> {
    const turn = ++picks.current;
    onPick(id);
    onState("opening");
    setState({ isBusy: true, problem: "" });
    const image = await openPicture(id);
    if (turn !== picks.current) return;
    setState({ isBusy: false, problem: "refused" in image ? t.pictureProblems[image.refused] : "" });
    if ("refused" in image) onPick(lastOpened.current);
    else lastOpened.current = id;
    onState("refused" in image ? "failed" : "opened");
  }

  return (
    <PictureChoices
      picture={picture}
      {...state}
      onPick={pick}
    />
  );
}
