// The one file in which a deck and its photos travel from host to host.
import * as v from "valibot";
import { upgrade, versionOf } from "../core/formats.ts";
import { readJson } from "../core/json.ts";
import { LIMITS } from "../core/limits.ts";
import type { Refusal } from "../core/puzzle.ts";
import { checkingDeck, type DeckFault } from "./check.ts";
import { type Card, type DeckContent, photosOf } from "./deck.ts";

const KIND = "lianliankan-deck";
export const DECK_FILE_ENDING = ".deck.json";

/** `photos` holds each JPEG file in base64, under its id. */
export type DeckFile = { content: DeckContent; photos: Record<string, string> };

/** A deck without units is written as version 1, which every release opens. */
export function formatOf(cards: Card[]): number {
  return cards.some(({ unit }) => unit) ? versionOf("deck") : 1;
}

export function formatDeckFile({ content: { name, languages, cards }, photos }: DeckFile): string {
  return JSON.stringify({ kind: KIND, v: formatOf(cards), name, languages, cards, photos });
}

type ReadFile = DeckFile | DeckFault | Refusal<"deck-file-newer" | "missing-photo">;

/** It may be interrupted after each card. */
export function* readingDeckFile(text: string): Generator<void, ReadFile> {
  const file = upgrade<{ v: number; photos?: Record<string, unknown> }>(
    "deck",
    readJson(v.looseObject({ kind: v.literal(KIND) }), text, LIMITS.sentValues),
  );
  if ("refused" in file) return { refused: file.refused === "newer" ? "deck-file-newer" : "not-a-deck" };
  const content = yield* checkingDeck(file);
  if ("refused" in content) return content;
  const photos: DeckFile["photos"] = {};
  for (const id of photosOf(content.cards)) {
    const photo = file.photos?.[id];
    if (typeof photo !== "string") return { refused: "missing-photo" };
    photos[id] = photo;
  }
  return { content, photos };
}
