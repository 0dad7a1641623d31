// What a deck is: cards with a front and perhaps a back, in versions that never change.
import * as v from "valibot";

export const SIDES = ["front", "back"] as const;
export type Side = typeof SIDES[number];

/** Tiles speak at a `tap`, or those of one side are sound only. */
export const LISTENS = ["tap", "front", "back"] as const;
export type Listen = typeof LISTENS[number];

/** The SHA-256 of a photo's JPEG file, in hexadecimal. */
export const PhotoIdSchema = v.pipe(v.string(), v.regex(/^[0-9a-f]{64}$/));

/** A `tile` is a theme and a name from `tiles.ts`, such as `animals/panda`. */
export const FaceSchema = v.union([
  v.object({ text: v.string() }),
  v.object({ tile: v.pipe(v.string(), v.maxLength(60)) }),
  v.object({ photo: PhotoIdSchema }),
]);
export type Face = v.InferOutput<typeof FaceSchema>;

/** A card without a back is a pair of equal tiles. */
export const FacesSchema = v.object({ front: FaceSchema, back: v.optional(FaceSchema) });
/** A `unit` only says where in its deck a card belongs. It is no part of the word, and never lies on a board. */
export const CardSchema = v.object({ ...FacesSchema.entries, unit: v.optional(v.string()) });
export type Card = v.InferOutput<typeof CardSchema>;

const LanguageSchema = v.pipe(v.string(), v.maxLength(35), v.regex(/^[a-z]{2,3}(-[A-Za-z0-9]+)*$/));
/** A BCP 47 tag for each side whose language is known. */
export const LanguagesSchema = v.object({
  front: v.optional(LanguageSchema),
  back: v.optional(LanguageSchema),
});
export type Languages = v.InferOutput<typeof LanguagesSchema>;
/** Pinyin is written Chinese that no voice reads well, so the characters on the other side are read instead. */
export const PINYIN = "zh-Latn-pinyin";

/** What a maker decides about a deck. */
export type DeckContent = { name: string; cards: Card[]; languages: Languages };
/** Only a ready deck has `names`: its name by the tag of each language of the page. */
type Identity = { id: string; version: number; names?: Record<string, string> };
export type Deck = DeckContent & Identity;

/** A deck as a list shows it. `sample` is its first card. */
export type DeckSummary = Identity & {
  name: string;
  size: number;
  sample: Card;
  languages: Languages;
  hasUnits?: true;
};

/** Who made a deck, as its reader sees it. */
export type Origin = "own" | "host" | "other" | "ready";
export type ListedDeck = DeckSummary & { origin: Origin };

/** `ID` means a deck's newest version, and `ID.3` its third for good. */
export const DeckRefSchema = v.pipe(v.string(), v.regex(/^[0-9A-Za-z-]{1,40}(\.[1-9]\d{0,5})?$/));

export function formatDeckRef({ id, version }: { id: string; version: number }): string {
  return `${id}.${version}`;
}

export function parseDeckRef(ref: string): { id: string; version: number | null } | null {
  if (!v.is(DeckRefSchema, ref)) return null;
  const [id, version] = ref.split(".");
  return { id, version: version ? Number(version) : null };
}

export function summarise({ cards, ...rest }: Deck): DeckSummary {
  return {
    ...rest,
    size: cards.length,
    sample: cards[0],
    ...cards.some(({ unit }) => unit) && { hasUnits: true },
  };
}

export function facesOf({ front, back }: Card): Face[] {
  return back ? [front, back] : [front];
}

/** Faces with one key count as equal: texts that differ only in case, width or spacing, or the same picture. */
export function faceKey(face: Face): string {
  if ("tile" in face) return `tile:${face.tile}`;
  if ("photo" in face) return `photo:${face.photo}`;
  const folded = face.text.normalize("NFKC").toUpperCase().toLowerCase();
  return `text:${folded.replace(/[\s\p{Default_Ignorable_Code_Point}]/gu, "")}`;
}

/** Cards with one key count as equal, in one deck or in two. */
export function cardKey(card: Card): string {
  return facesOf(card).map(faceKey).join("\n");
}

/** The photos that some cards show, each once. */
export function photosOf(cards: Card[]): string[] {
  return [...new Set(cards.flatMap(facesOf).flatMap((face) => "photo" in face ? [face.photo] : []))];
}
