// Shows a face that is a picture: a built-in tile or a photo.
import type { JSX } from "preact";
import type { Face } from "../../../game/decks/deck.ts";
import { svgUrl } from "../../core/built_in.ts";
import { language, t } from "../../core/language.ts";
import { photoUrl } from "./known_decks.ts";
import { loadTileDrawing } from "./board/tile_drawing.ts";
import { useLoaded } from "../../ui/hooks.ts";

/** A text is shown as it is. */
export function FaceContent({ face }: { face: Face }): JSX.Element {
  if ("text" in face) return <span dir="auto">{face.text}</span>;
  if ("tile" in face) return <TilePicture tile={face.tile} />;
  return <img class="face-picture photo" src={photoUrl(face.photo)} alt={t.aPhoto} loading="lazy" />;
}

function TilePicture({ tile }: { tile: string }): JSX.Element {
  const art = useLoaded(() => loadTileDrawing(tile), [tile]);
  return art
    ? <img class="face-picture" src={svgUrl(art.svg)} alt={art.names[language.value]} />
    : <span class="face-picture" />;
}
