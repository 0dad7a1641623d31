// Fetches the pictures that cards show, and keeps those of the last few boards.
import { signal } from "@preact/signals";
import { type Card, type Face, faceKey, facesOf } from "../../../../game/decks/deck.ts";
import type { Face as Drawing } from "../../../art/tiles/face.ts";
import { loadImage, svgUrl } from "../../../core/built_in.ts";
import { keptPhotoUrl } from "../kept_photos.ts";
import { photoUrl } from "../known_decks.ts";
import type { Picture } from "./card_art.ts";
import { loadTileDrawing } from "./tile_drawing.ts";

type FacePicture = Picture & { names?: Drawing["names"] };

const KEPT = 120;
const RETRY_AFTER = 3000;

const arrived = new Map<string, FacePicture>();
const coming = new Map<string, Promise<boolean>>();
/** Rises as pictures arrive, so that whatever shows one can follow. */
export const arrivals = signal(0);

export function pictureOf(face: Face): FacePicture | undefined {
  return arrived.get(faceKey(face));
}

/** Whether all have arrived. The next call tries the others again. */
export async function fetchPictures(cards: Card[]): Promise<boolean> {
  const pictures = cards.flatMap(facesOf).filter((face) => !("text" in face));
  return (await Promise.all(pictures.map(fetchOnce))).every(Boolean);
}

/** Tries until all have arrived. Returns the function that stops it. */
export function keepFetching(cards: Card[]): () => void {
  let isWanted = true;
  async function attempt(): Promise<void> {
    if (isWanted && !await fetchPictures(cards)) setTimeout(attempt, RETRY_AFTER);
  }
  attempt();
  return () => void (isWanted = false);
}

function fetchOnce(face: Face): Promise<boolean> {
  const key = faceKey(face);
  if (arrived.has(key)) return Promise.resolve(keep(key, arrived.get(key)!));
  if (!coming.has(key)) {
    const fetched = fetchPicture(face).then((picture) => {
      coming.delete(key);
      if (picture && keep(key, picture)) arrivals.value++;
      return picture !== null;
    });
    coming.set(key, fetched);
  }
  return coming.get(key)!;
}

/** A map lists its keys in the order of their setting, so the first is the one that was wanted longest ago. */
function keep(key: string, picture: FacePicture): true {
  arrived.delete(key);
  arrived.set(key, picture);
  if (arrived.size > KEPT) arrived.delete(arrived.keys().next().value!);
  return true;
}

async function imageAt(url?: string | null): Promise<HTMLImageElement | null> {
  return url ? await loadImage(url).catch(() => null) : null;
}

async function fetchPicture(face: Face): Promise<FacePicture | null> {
  const drawing = "tile" in face ? await loadTileDrawing(face.tile) : undefined;
  const image = "photo" in face
    ? await imageAt(photoUrl(face.photo)) ?? await imageAt(await keptPhotoUrl(face.photo))
    : await imageAt(drawing && svgUrl(drawing.svg));
  return image && { image, isPhoto: "photo" in face, names: drawing?.names };
}
