// The choice of a picture, for solo play and for a room alike. A photo comes by picker, drop or paste.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { SCENES } from "../../game/picture.ts";
import { svgUrl } from "../core/built_in.ts";
import { ask } from "../core/net/api.ts";
import { Choice, ChoiceGroup } from "../ui/choice.tsx";
import { usePolled, useWindowEvent } from "../ui/hooks.ts";
import { Icon } from "../ui/icon.tsx";
import { CropDialog } from "./crop_dialog.tsx";
import { encodeJpeg, openPictureFile } from "./picture_file.ts";
import { openPicture, OWN_PICTURE, ownPhoto, pictureUrl } from "./sources.ts";
import { t } from "./wording/mod.ts";

const FOLDER_POLL = 4000;
/** In place of a picture that this browser can't decode. Choosing it says why. */
const UNSHOWN = svgUrl(
  `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 48 48" fill="none" stroke="#998a70" stroke-width="1.5" ` +
    `stroke-linecap="round"><rect x="14" y="16" width="20" height="16" rx="2"/><path d="M12 12l24 24"/></svg>`,
);

/** `onPick` gets only pictures that could be opened. */
type Props = { picture: string; onPick(picture: string, square: HTMLCanvasElement): void };

export function PictureField({ picture, onPick }: Props): JSX.Element {
  const photo = ownPhoto.value;
  const [cropping, setCropping] = useState<HTMLCanvasElement | null>(null);
  const [problem, setProblem] = useState({ text: "" });
  const listed = usePolled(() => ask<string[]>("pictures"), FOLDER_POLL);

  async function pick(id: string): Promise<void> {
    const square = await openPicture(id);
    setProblem({ text: "refused" in square ? t.pictureProblems[square.refused] : "" });
    if (!("refused" in square)) onPick(id, square);
  }

  async function open(file: File | undefined): Promise<void> {
    if (!file) return;
    // One that is being cropped makes way, so that the new one gets a fresh square or its problem is seen.
    setCropping(null);
    const opened = await openPictureFile(file);
    setProblem({ text: "refused" in opened ? t.pictureProblems[opened.refused] : "" });
    if (!("refused" in opened)) setCropping(opened);
  }

  function keep(square: HTMLCanvasElement): void {
    ownPhoto.set(encodeJpeg(square));
    setCropping(null);
    setProblem({ text: ownPhoto.isKept ? "" : t.photoNotKept });
    onPick(OWN_PICTURE, square);
  }

  useWindowEvent<DragEvent>("dragover", (event) => event.preventDefault());
  useWindowEvent<DragEvent>("drop", (event) => {
    event.preventDefault();
    open(event.dataTransfer?.files[0]);
  });
  useWindowEvent<ClipboardEvent>("paste", (event) => open(event.clipboardData?.files[0]));

  const choices = [
    ...SCENES.map((scene) => [`scene:${scene}`, t.scenes[scene]]),
    ...photo ? [[OWN_PICTURE, t.yourPhoto]] : [],
    ...Array.isArray(listed) ? listed.map((name) => [`host:${name}`, name.replace(/\.\w+$/, "")]) : [],
  ];
  return (
    <>
      <ChoiceGroup legend={t.picture} layout="pictures">
        {choices.map(([id, name]) => (
          <Choice
            key={id}
            group="picture"
            checked={picture === id}
            onPick={() => pick(id)}
          >
            <img
              src={pictureUrl(id)!}
              alt=""
              loading="lazy"
              decoding="async"
              draggable={false}
              onError={({ currentTarget }) => currentTarget.src = UNSHOWN}
            />
            <small>
              <bdi>{name}</bdi>
            </small>
          </Choice>
        ))}
      </ChoiceGroup>
      <label class="drop-zone">
        <input
          class="overlaid"
          type="file"
          accept="image/*"
          onChange={({ currentTarget }) =>
            open(currentTarget.files?.[0]).then(() => currentTarget.value = "")}
        />
        <Icon name="picture" />
        <span>
          <b>{t.choosePhoto}</b>
          <small>{t.choosePhotoHelp}</small>
        </span>
      </label>
      {problem.text && <p class="problem" role="alert" key={problem.text} ref={reveal}>{problem.text}</p>}
      {cropping && <CropDialog photo={cropping} onDone={keep} onClose={() => setCropping(null)} />}
    </>
  );
}

function reveal(element: HTMLElement | null): void {
  element?.scrollIntoView({ block: "center" });
}
