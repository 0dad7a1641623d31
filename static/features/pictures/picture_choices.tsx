// The pictures to choose from, for solo play and for a room alike. A photo comes by picker, drop or paste.
import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { DEFAULT_PICTURE, SCENES } from "../../../game/pictures/picture.ts";
import { svgUrl } from "../../core/built_in.ts";
import { Button } from "../../ui/button.tsx";
import { freeCanvas } from "../../ui/canvas/paint.ts";
import { Choice, ChoiceGroup } from "../../ui/choice.tsx";
import { Confirm } from "../../ui/dialog.tsx";
import { useWindowEvent } from "../../ui/hooks.ts";
import { Icon } from "../../ui/icon.tsx";
import { CropDialog } from "./crop_dialog.tsx";
import { thumbnailUrl, useHostPictures } from "./host_pictures.ts";
import { keepPhoto, ownPhotos, removePhoto } from "./own_photos.ts";
import { openPictureFile } from "./open_file.ts";
import { pictureUrl } from "./sources.ts";
import { t } from "../../core/language.ts";

/** The host's pictures come this many at a time, which keeps their thumbnails under 1 MB. */
const BATCH = 48;
/** In place of a picture that has no thumbnail. */
const UNSHOWN = svgUrl(
  `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 48 48" fill="none" stroke="#998a70" stroke-width="1.5" ` +
    `stroke-linejoin="round"><rect x="14" y="16" width="20" height="16" rx="2"/>` +
    `<path d="M14 29l6-6 5 5 3-3 6 6"/><circle cx="28.5" cy="20.5" r="1"/></svg>`,
);

/** The chosen picture, whether it is still on its way, and what went wrong with the latest choice. */
export type Picked = { picture: string; isBusy: boolean; problem: string };

/** `isShared` is set where others will see the picture. */
type Props = Picked & { isShared?: boolean; onPick(picture: string): void };

export function PictureChoices({ picture, isBusy, problem, isShared, onPick }: Props): JSX.Element {
  const [cropping, setCropping] = useState<HTMLCanvasElement | null>(null);
  const [fileProblem, setFileProblem] = useState("");
  const [removing, setRemoving] = useState<string | null>(null);
  const [shown, setShown] = useState(BATCH);
  const latestFile = useRef<File>();
  const folder = useHostPictures(shown);

  function pick(id: string): void {
    latestFile.current = undefined;
    setFileProblem("");
    onPick(id);
  }

  async function open(file: File | undefined): Promise<void> {
    if (!file) return;
    latestFile.current = file;
    // Any open crop dialog closes, so that the new photo gets a fresh square, or its problem can be seen.
    setCropping(null);
    const opened = await openPictureFile(file);
    if (latestFile.current !== file) return "refused" in opened ? undefined : freeCanvas(opened);
    setFileProblem("refused" in opened ? t.pictureProblems[opened.refused] : "");
    if (!("refused" in opened)) setCropping(opened);
  }

  function keep(square: HTMLCanvasElement): void {
    const { picture, isKept } = keepPhoto(square);
    setCropping(null);
    pick(picture);
    if (!isKept) setFileProblem(t.photoNotKept);
  }

  useWindowEvent<DragEvent>("dragover", (event) => event.preventDefault());
  useWindowEvent<DragEvent>("drop", (event) => {
    event.preventDefault();
    open(event.dataTransfer?.files[0]);
  });
  useWindowEvent<ClipboardEvent>("paste", (event) => open(event.clipboardData?.files[0]));

  const choice = (id: string, name: string, url = pictureUrl(id)!): JSX.Element => (
    <Choice
      key={id}
      group="picture"
      checked={picture === id}
      onPick={() => pick(id)}
    >
      <img
        src={url}
        alt=""
        loading="lazy"
        decoding="async"
        draggable={false}
        onError={({ currentTarget }) => currentTarget.src = UNSHOWN}
      />
      {picture === id && isBusy && <span class="picture-busy" role="status">{t.loading}</span>}
      <small>
        <bdi>{name}</bdi>
      </small>
    </Choice>
  );
  const own = ownPhotos().filter(({ removed }) => !removed);
  const hosted = folder.pictures.filter(({ name }, index) => index < shown || picture === `host:${name}`);
  const said = fileProblem || problem;
  return (
    <>
      <ChoiceGroup legend={t.picture} layout="pictures">
        {SCENES.map((scene) => choice(`scene:${scene}`, t.scenes[scene]))}
        {own.map((photo, index) => choice(photo.picture, index === 0 ? t.yourPhoto : t.earlierPhoto(index)))}
      </ChoiceGroup>
      {own.some((photo) => photo.picture === picture) && (
        <Button
          look="quiet"
          icon="bin"
          onClick={() => setRemoving(picture)}
        >
          {t.removePhoto}
        </Button>
      )}
      {removing && (
        <Confirm
          title={t.removePhoto}
          text={t.removePhotoHelp}
          action={t.remove}
          onConfirm={() => (pick(DEFAULT_PICTURE), removePhoto(removing), setRemoving(null))}
          onClose={() => setRemoving(null)}
        />
      )}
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
          <small>{isShared ? t.sharePhotoHelp : t.choosePhotoHelp}</small>
        </span>
      </label>
      {said && <p class="problem" role="alert" key={said} ref={reveal}>{said}</p>}
      {hosted.length > 0 && (
        <ChoiceGroup legend={t.hostPictures} layout="pictures">
          {hosted.map((file) =>
            choice(
              `host:${file.name}`,
              file.name.replace(/\.\w+$/, ""),
              file.hasCopies ? thumbnailUrl(file) : UNSHOWN,
            )
          )}
        </ChoiceGroup>
      )}
      {!folder.makesCopies && hosted.some(({ hasCopies }) => !hasCopies) && (
        <p class="muted">{t.thumbnailsMissing}</p>
      )}
      {(hosted.length < folder.pictures.length || folder.hasMore) && (
        <Button
          icon="plus"
          onClick={() => setShown(shown + BATCH)}
        >
          {t.morePictures}
        </Button>
      )}
      {cropping && (
        <CropDialog
          photo={cropping}
          onDone={keep}
          onClose={() => setCropping(null)}
        />
      )}
    </>
  );
}

function reveal(element: HTMLElement | null): void {
  element?.scrollIntoView({ block: "center" });
}
