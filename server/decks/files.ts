// A deck's file on its way in or out, a piece at a time, so that the rooms play on meanwhile.
import { Buffer } from "node:buffer";
import * as v from "valibot";
import type { DeckApiRefusal } from "../../game/decks/api.ts";
import { type DeckContent, photosOf } from "../../game/decks/deck.ts";
import { formatDeckFile, readingDeckFile } from "../../game/decks/file.ts";
import { readJson } from "../../game/core/json.ts";
import { LIMITS } from "../../game/core/limits.ts";
import { SERVER_LIMITS } from "../limits.ts";
import type { Refusal } from "../../game/core/puzzle.ts";
import { sha256 } from "../sha256.ts";
import { inTurns } from "../timers.ts";
import type { Caller } from "./heads.ts";
import { type Outline, outlineOf } from "./long_strings.ts";
import { isDeckPhoto } from "./photo_store.ts";
import type { DeckStore, Saved } from "./store.ts";

/** Nothing is kept of a file that has a fault, or whose photos don't fit the caller's share. */
export async function importDeckFile(
  decks: DeckStore,
  bytes: Uint8Array,
  caller: Caller,
): Promise<Saved | Refusal<DeckApiRefusal | "too-large">> {
  const outline = await inTurns(outlineOf(bytes, SERVER_LIMITS.deckFileText));
  if (!outline) return { refused: "too-large" };
  const file = await inTurns(readingDeckFile(outline.text));
  if ("refused" in file) return file;
  const photos = await inTurns(decodePhotos(file.photos, outline));
  if (!photos) return { refused: "bad-photo" };
  const unknown = [...photos].filter(([id]) => !decks.photos.has(id));
  const refusal = await decks.whyNoRoom(caller, unknown.reduce((sum, [, photo]) => sum + photo.length, 0));
  if (refusal) return refusal;
  for (const photo of photos.values()) {
    const added = await decks.addPhoto(photo, caller);
    if ("refused" in added) return added;
  }
  return await decks.save(file.content, caller);
}

/** Null if one is damaged. */
function* decodePhotos(
  texts: Record<string, string>,
  { long }: Outline,
): Generator<void, Map<string, Uint8Array> | null> {
  const photos = new Map<string, Uint8Array>();
  for (const [id, text] of Object.entries(texts)) {
    const lifted = long.get(text);
    if (lifted && lifted.length > 2 * LIMITS.deckPhoto) return null;
    const base64 = lifted ? readJson(v.string(), new TextDecoder().decode(lifted)) : text;
    const photo = new Uint8Array(Buffer.from(base64 ?? "", "base64"));
    if (!isDeckPhoto(photo) || sha256(photo) !== id) return null;
    photos.set(id, photo);
    yield;
  }
  return photos;
}

/** A photo is read only when the client has taken the one before. Null if one is missing. */
export function exportDeckFile(decks: DeckStore, content: DeckContent): ReadableStream<Uint8Array> | null {
  const ids = photosOf(content.cards);
  if (!ids.every((id) => decks.photos.has(id))) return null;
  async function* pieces(): AsyncGenerator<Uint8Array> {
    // The photos come last in a file, so they go before its two closing braces.
    yield Buffer.from(formatDeckFile({ content, photos: {} }).slice(0, -2));
    for (const [index, id] of ids.entries()) {
      const photo = await decks.photos.get(id);
      if (!photo) throw new Error("A deck's photo was erased while its file was being sent.");
      yield Buffer.from(`${index > 0 ? "," : ""}"${id}":"${Buffer.from(photo).toString("base64")}"`);
    }
    yield Buffer.from("}}");
  }
  return ReadableStream.from(pieces());
}
