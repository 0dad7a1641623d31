// Changes one face to a built-in tile or a photo, or moves a photo's square.
import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import type { Face } from "../../../../game/decks/deck.ts";
import { photoUrl } from "../known_decks.ts";
import { CropDialog } from "../../pictures/crop_dialog.tsx";
import { cutDeckPhoto } from "../deck_photo.ts";
import { openPictureFile } from "../../pictures/open_file.ts";
import { Button } from "../../../ui/button.tsx";
import { Dialog } from "../../../ui/dialog.tsx";
import { explain } from "../requests.ts";
import { t } from "../../../core/language.ts";
import { type EditorSession, originals } from "./session.ts";
import { TileGrid } from "./tile_picker.tsx";

type Props = { session: EditorSession; face: Face | null; onFace(face: Face | null): void; onClose(): void };

export function FaceDialog({ session, face, onFace, onClose }: Props): JSX.Element {
  const [cropping, setCropping] = useState<{ picture: HTMLCanvasElement; file: Blob } | null>(null);
  const [problem, setProblem] = useState("");
  const input = useRef<HTMLInputElement>(null);
  const choose = (chosen: Face | null): void => (onFace(chosen), onClose());

  async function crop(file: Blob | null | undefined): Promise<void> {
    const picture = file ? await openPictureFile(file) : { refused: "picture-gone" as const };
    if ("refused" in picture) setProblem(explain(picture.refused));
    else setCropping({ picture, file: file! });
  }

  if (cropping) {
    const finish = async (square: HTMLCanvasElement): Promise<void> => {
      onClose();
      const photo = await session.makePhoto(cutDeckPhoto(square), cropping.file);
      if (photo) onFace(photo);
    };
    return <CropDialog photo={cropping.picture} onDone={finish} onClose={onClose} />;
  }
  return (
    <Dialog title={t.picture} onClose={onClose}>
      <div class="actions">
        {face && "photo" in face && (
          <Button
            look="jade"
            onClick={async () => crop(await wholePhoto(face.photo))}
          >
            {t.moveSquare}
          </Button>
        )}
        <Button onClick={() => input.current!.click()}>{t.pickPhoto}</Button>
        {face && <Button onClick={() => choose(null)}>{t.remove}</Button>}
      </div>
      <input
        type="file"
        accept="image/*"
        hidden
        ref={input}
        onChange={({ currentTarget: { files } }) => files![0] && crop(files![0])}
      />
      {problem && <p class="problem" role="alert">{problem}</p>}
      <TileGrid onPick={(tile) => choose({ tile })} />
    </Dialog>
  );
}

/** After a reload only the square itself is left, in which a smaller one can still be chosen. */
async function wholePhoto(photo: string): Promise<Blob | null> {
  return originals.get(photo) ??
    await fetch(photoUrl(photo)).then((response) => response.ok ? response.blob() : null, () => null);
}
