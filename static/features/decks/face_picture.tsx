// Shows a face that is a picture: a built-in tile or a photo.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Face } from "../../../game/decks/deck.ts";
import { svgUrl } from "../../core/built_in.ts";
import { language, t } from "../../core/language.ts";
import { keptPhotoUrl } from "./kept_photos.ts";
import { photoUrl } from "./known_decks.ts";
import { loadTileDrawing } from "./board/tile_drawing.ts";
import { useLoaded } from "../../ui/hooks.ts";

/** A text is shown as it is. */
export function FaceContent({ face }: { face: Face }): JSX.Element {
  if ("text" in face) return <span dir="auto">{face.text}</span>;
  if ("tile" in face) return <TilePicture tile={face.tile} />;
  return <Photo key={face.photo} class="face-picture photo" photo={face.photo} alt={t.aPhoto} />;
}

export function Photo({ photo, ...rest }: { photo: string; alt: string; class?: string }): JSX.Element {
  const [keptUrl, setKeptUrl] = useState<string | null>(null);
  const askAgain = (): void => void keptPhotoUrl(photo).then(setKeptUrl);
  return <img {...rest} src={keptUrl ?? photoUrl(photo)} loading="lazy" onError={askAgain} />;
}

function TilePicture({ tile }: { tile: string }): JSX.Element {
  const art = useLoaded(() => loadTileDrawing(tile), [tile]);
  return art
    ? <img class="face-picture" src={svgUrl(art.svg)} alt={art.names[language.value]} />
    : <span class="face-picture" />;
}
