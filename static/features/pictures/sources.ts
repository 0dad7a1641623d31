// Finds the picture that a name stands for: a scene, a file on the host, a room's photo or the player's own.
import { useLayoutEffect, useMemo } from "preact/hooks";
import { DEFAULT_PICTURE, SCENES } from "../../../game/pictures/picture.ts";
import { rulesOf } from "../../../game/puzzles.ts";
import type { Spec } from "../../../game/round/round.ts";
import { fileUrl, loadImage } from "../../core/built_in.ts";
import { canvasLosses } from "../../ui/canvas/loss.ts";
import { freeCanvas } from "../../ui/canvas/paint.ts";
import { useLoaded } from "../../ui/hooks.ts";
import { toast } from "../../ui/notices.tsx";
import { ownPhotos } from "./own_photos.ts";
import { createGround, cutSquare, type ImageResult, PICTURE_SIDE } from "../../ui/canvas/picture_file.ts";
import { t } from "../../core/language.ts";
import { openImageFile } from "./open_file.ts";

/** Long enough for a whole phone photo on poor Wi-Fi. */
const PATIENCE = 60_000;
const JUST_ARRIVED = 250;

/** Null where the picture can't exist here. */
export function pictureUrl(picture: string, room?: string): string | null {
  const [, source, name] = /^(\w+):(.*)$/s.exec(picture)!;
  if (source === "scene") {
    return SCENES.some((scene) => scene === name) ? fileUrl(`pictures/${name}.svg`) : null;
  }
  if (source === "host") return `api/pictures/${encodeURIComponent(name)}?copy=square`;
  // A room that the page runs itself has an own photo under the photo's id.
  const own = ownPhotos().find((photo) => photo.picture === `own:${name}`)?.url ?? null;
  return own ?? (source === "room" && room ? `api/rooms/${room}/photo?id=${encodeURIComponent(name)}` : null);
}

/** An own photo never leaves its browser, though the game that shows it may. */
export function missingPhotoNote(picture: string): string | null {
  return picture.startsWith("own:") && pictureUrl(picture) === null ? t.photoElsewhere : null;
}

/** What is on its way, so that a game which starts meanwhile waits for the same download. */
const loading = new Map<string, Promise<ImageResult>>();
let latest: { url: string; image: HTMLImageElement; at: number } | null = null;

export async function openPicture(picture: string, room?: string): Promise<ImageResult> {
  try {
    const url = pictureUrl(picture, room);
    if (url === null) return { refused: "picture-gone" };
    // Only a file on the host can change under its name, and one that has only just arrived is taken as it is.
    const mayChange = picture.startsWith("host:");
    if (latest?.url === url && (!mayChange || performance.now() - latest.at < JUST_ARRIVED)) {
      return latest.image;
    }
    if (!loading.has(url)) loading.set(url, mayChange ? fetchPicture(url) : loadImage(url));
    const image = await loading.get(url)!.finally(() => loading.delete(url));
    if (!("refused" in image)) latest = { url, image, at: performance.now() };
    return image;
  } catch {
    return { refused: "picture-gone" };
  }
}

/** The browser asks the host whether its cached copy is current. While the host is away, the last one loaded is used. */
export async function fetchPicture(url: string): Promise<ImageResult> {
  const abort = new AbortController();
  const timer = setTimeout(() => abort.abort(), PATIENCE);
  try {
    const response = await fetch(url, { signal: abort.signal });
    if (!response.ok) return { refused: response.status === 413 ? "file-too-large" : "picture-gone" };
    return await openImageFile(await response.blob());
  } catch {
    return latest?.url === url ? latest.image : { refused: "picture-gone" };
  } finally {
    clearTimeout(timer);
  }
}

/** A puzzle that has a picture always gets one: the one asked for, else a scene, else a plain ground. */
export function usePicture(spec: Spec, picture: string, room?: string): HTMLCanvasElement | undefined {
  const { hasPicture } = rulesOf(spec).setups;
  const loaded = useLoaded(async () => {
    if (!hasPicture) return undefined;
    const wanted = await openPicture(picture, room);
    if (!("refused" in wanted)) return { picture, image: wanted };
    toast(missingPhotoNote(picture) ?? t.playingOnScene);
    return { picture, image: await openPicture(DEFAULT_PICTURE) };
  }, [picture, room, hasPicture]);

  const image = loaded?.picture === picture ? loaded.image : undefined;
  const losses = canvasLosses();
  const square = useMemo(
    () => image && ("refused" in image ? createGround(PICTURE_SIDE, PICTURE_SIDE).canvas : cutSquare(image)),
    [image, losses],
  );
  useLayoutEffect(() => square && (() => freeCanvas(square)), [square]);
  return square;
}
