// Pictures for the sliding puzzle: their names in settings, saves and messages, and the types of their files.
import * as v from "valibot";
import { LIMITS } from "../core/limits.ts";

/** `scene:` is built in, `host:` a file in the host's folder, `room:` the owner's photo, `own:` this device's. */
export const PictureSchema = v.pipe(v.string(), v.maxLength(300), v.regex(/^(scene|host|room|own):./));

export const SCENES = ["koi_pond", "lantern_canal", "panda_garden", "crane_valley"] as const;
export const DEFAULT_PICTURE = `scene:${SCENES[0]}`;

/** The square JPEGs that stand in for a file in the host's folder: the side in pixels, and the most bytes. */
export const COPIES = {
  square: { side: 1000, size: LIMITS.roomPicture },
  thumbnail: { side: 240, size: LIMITS.pictureThumbnail },
};
export type CopyKind = keyof typeof COPIES;

/** The version changes when the file is replaced. */
export type ListedPicture = { name: string; version: string; hasCopies: boolean };
/** `makesCopies` is set for the host's browser. */
export type FolderListing = { pictures: ListedPicture[]; hasMore: boolean; makesCopies: boolean };

/** SVG is left out on purpose: it can carry scripts. */
const SIGNATURES: [type: string, start: RegExp][] = [
  ["image/jpeg", /^ffd8ff/],
  ["image/png", /^89504e470d0a1a0a/],
  ["image/gif", /^47494638(37|39)61/],
  ["image/webp", /^52494646.{8}57454250/],
  ["image/avif", /^.{8}66747970617669(66|73)/],
  ["image/heic", /^.{8}66747970(686569|6d696631)/],
  ["image/bmp", /^424d.{8}00000000/],
];
export const SIGNATURE_BYTES = 12;

/** The media type that a file's first bytes show, whatever its name says. */
export function pictureType(bytes: Uint8Array): string | null {
  const hex = Array.from(bytes.subarray(0, SIGNATURE_BYTES), (byte) => byte.toString(16).padStart(2, "0"))
    .join("");
  return SIGNATURES.find(([, start]) => start.test(hex))?.[0] ?? null;
}
