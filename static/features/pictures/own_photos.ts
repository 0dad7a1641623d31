// The photos that the player has cropped. Each has a name of its own, so a new one leaves saved games as they were.
import { signal } from "@preact/signals";
import * as v from "valibot";
import { LIMITS } from "../../../game/core/limits.ts";
import { DEFAULT_PICTURE } from "../../../game/pictures/picture.ts";
import { newSecret } from "../../core/storage/identity.ts";
import { localPlayers } from "../../core/storage/players.ts";
import { preferences } from "../../core/storage/preferences.ts";
import { saves } from "../../core/storage/saves.ts";
import { Stored } from "../../core/storage/stored.ts";
import { finishAsJpeg } from "../../ui/canvas/picture_file.ts";

const JpegSchema = v.pipe(v.string(), v.startsWith("data:image/jpeg"));
const PhotoSchema = v.object({
  picture: v.pipe(v.string(), v.startsWith("own:")),
  url: JpegSchema,
  /** The player has removed it, and it stays only for as long as a saved game shows it. */
  removed: v.optional(v.literal(true)),
});
type Photo = v.InferOutput<typeof PhotoSchema>;

/** Newest first. */
const photos = new Stored("photos", v.array(PhotoSchema), []);

/** Photos that didn't fit into storage. They last until the page is closed. */
const unkept = signal<Photo[]>([]);

/** A browser may still hold the one photo that version 1.0.0 stored under this name. */
const SINGLE = "own:photo";
const single = new Stored("photo", v.nullable(JpegSchema), null);

/** Newest first. */
export function ownPhotos(): Photo[] {
  return [...unkept.value, ...photos.value, ...single.value ? [{ picture: SINGLE, url: single.value }] : []];
}

function isNeeded({ picture, removed }: Photo): boolean {
  return !removed ||
    localPlayers.value.some(({ slot }) => saves.of(slot).value.some((save) => save.picture === picture));
}

/** Adds the square to the player's photos, and frees it. No earlier photo gives way to it. */
export function keepPhoto(square: HTMLCanvasElement): { picture: string; isKept: boolean } {
  const picture = `own:${newSecret().slice(0, 12)}`;
  const photo = { picture, url: finishAsJpeg(square, LIMITS.ownPhoto) };
  photos.refresh();
  const all = [photo, ...photos.value.filter(isNeeded)];
  const fits = all.reduce((sum, { url }) => sum + url.length, 0) <= LIMITS.ownPhotosInAll;
  if (fits) photos.set(all);
  else unkept.value = [photo, ...unkept.value];
  if (preferences.value.picture.startsWith("own:")) preferences.change({ picture });
  return { picture, isKept: fits && photos.isKept };
}

export function removePhoto(picture: string): void {
  const without = (all: Photo[]): Photo[] =>
    all.map((photo): Photo => photo.picture === picture ? { ...photo, removed: true } : photo).filter(
      isNeeded,
    );
  const old = picture === SINGLE && single.value ? [{ picture, url: single.value }] : [];
  if (old.length > 0) single.set(null);
  photos.update((all) => without([...all, ...old]));
  unkept.value = without(unkept.value);
  if (preferences.value.picture === picture) preferences.change({ picture: DEFAULT_PICTURE });
}
