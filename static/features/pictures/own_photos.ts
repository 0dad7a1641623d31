// The photos that the player has cropped. Each has a name of its own, so a new one leaves saved games as they were.
import { signal } from "@preact/signals";
import * as v from "valibot";
import { LIMITS } from "../../../game/core/limits.ts";
import { newSecret } from "../../core/storage/identity.ts";
import { localPlayers } from "../../core/storage/players.ts";
import { preferences } from "../../core/storage/preferences.ts";
import { saves } from "../../core/storage/saves.ts";
import { Stored } from "../../core/storage/stored.ts";
import { finishAsJpeg } from "../../ui/canvas/picture_file.ts";

const JpegSchema = v.pipe(v.string(), v.startsWith("data:image/jpeg"));
const PhotoSchema = v.object({ picture: v.pipe(v.string(), v.startsWith("own:")), url: JpegSchema });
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

/** Makes the square the player's photo, and frees it. Earlier photos stay for as long as a saved game shows them. */
export function keepPhoto(square: HTMLCanvasElement): { picture: string; isKept: boolean } {
  const picture = `own:${newSecret().slice(0, 12)}`;
  const isShown = (name: string): boolean =>
    localPlayers.value.some(({ slot }) => saves.of(slot).value.some((save) => save.picture === name));
  const photo = { picture, url: finishAsJpeg(square, LIMITS.ownPhoto) };
  const earlier = [...unkept.value, ...photos.value].filter(({ picture }) => isShown(picture));
  const all = [photo, ...earlier];
  const fits = all.reduce((sum, { url }) => sum + url.length, 0) <= LIMITS.ownPhotosInAll;
  if (single.value && !isShown(SINGLE)) single.set(null);
  unkept.value = fits ? [] : [photo, ...unkept.value.filter(({ picture }) => isShown(picture))];
  if (fits) photos.set(all);
  if (preferences.value.picture.startsWith("own:")) preferences.change({ picture });
  return { picture, isKept: fits && photos.isKept };
}
