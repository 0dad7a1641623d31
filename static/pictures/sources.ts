// Finds the square picture that a name stands for: a scene, a file on the host, a room's photo or the player's own.
import * as v from "valibot";
import { DEFAULT_PICTURE, SCENES } from "../../game/picture.ts";
import type { Refusal } from "../../game/puzzle.ts";
import { rulesOf } from "../../game/puzzles.ts";
import type { Spec } from "../../game/round/round.ts";
import { fileUrl, loadImage } from "../core/built_in.ts";
import { Stored } from "../core/storage/stored.ts";
import { createCanvas, palette } from "../ui/canvas/paint.ts";
import { useLoaded } from "../ui/hooks.ts";
import { toast } from "../ui/notices.tsx";
import { cutSquare, openPictureFile, PICTURE_SIDE, type PictureRefusal } from "./picture_file.ts";
import { t } from "./wording/mod.ts";

export const OWN_PICTURE = "own:photo";

/** The player's cropped photo, as a data URL. */
export const ownPhoto = new Stored(
  "photo",
  v.nullable(v.pipe(v.string(), v.startsWith("data:image/jpeg"))),
  null,
);

export type PictureResult = HTMLCanvasElement | Refusal<PictureRefusal>;

/** Null where the picture can't exist here. The id in a room photo's URL keeps a new one apart from the last. */
export function pictureUrl(picture: string, room?: string): string | null {
  const [, source, name] = /^(\w+):(.*)$/s.exec(picture)!;
  if (source === "scene") {
    return SCENES.some((scene) => scene === name) ? fileUrl(`pictures/${name}.svg`) : null;
  }
  if (source === "host") return `/api/pictures/${encodeURIComponent(name)}`;
  if (source === "room") return room ? `/api/rooms/${room}/photo?id=${encodeURIComponent(name)}` : null;
  return ownPhoto.value;
}

let latest: { url: string; square: HTMLCanvasElement } | null = null;

export async function openPicture(picture: string, room?: string): Promise<PictureResult> {
  try {
    const url = pictureUrl(picture, room);
    if (url === null) return { refused: "picture-gone" };
    if (latest?.url === url) return latest.square;
    const whole = picture.startsWith("host:") ? await fetchHostPicture(url) : await loadImage(url);
    if ("refused" in whole) return whole;
    latest = { url, square: cutSquare(whole) };
    return latest.square;
  } catch {
    return { refused: "picture-gone" };
  }
}

async function fetchHostPicture(url: string): Promise<PictureResult> {
  const response = await fetch(url);
  if (!response.ok) return { refused: response.status === 413 ? "file-too-large" : "picture-gone" };
  return await openPictureFile(await response.blob());
}

/** A puzzle that has a picture always gets one: the one asked for, else a scene, else a plain ground. */
export function usePicture(spec: Spec, picture: string, room?: string): HTMLCanvasElement | undefined {
  return useLoaded(async () => {
    if (!rulesOf(spec).hasPicture) return undefined;
    const wanted = await openPicture(picture, room);
    if (!("refused" in wanted)) return wanted;
    toast(t.pictureProblems[wanted.refused]);
    const scene = await openPicture(DEFAULT_PICTURE);
    return "refused" in scene ? plainGround() : scene;
  }, [picture, room]);
}

function plainGround(): HTMLCanvasElement {
  const context = createCanvas(PICTURE_SIDE, PICTURE_SIDE);
  context.fillStyle = palette()["ivory-shade"];
  context.fillRect(0, 0, PICTURE_SIDE, PICTURE_SIDE);
  return context.canvas;
}
