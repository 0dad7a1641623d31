// Saves the one-file copy of the game with a deck inside it, to be practised at home with no host.
import { type Deck, type Listen, LISTENS, photosOf } from "../../../../game/decks/deck.ts";
import { nameUnits } from "../../../../game/decks/units.ts";
import { CARRIED_DECK, carriedDeck, carriedFile, loadText } from "../../../core/built_in.ts";
import { deckName, photoUrl } from "../known_decks.ts";
import { saveFile } from "../../../ui/save_file.ts";

/** Where the copy's list of its own files opens. */
const FILES = `id="files">{`;
const CARRIED_LISTEN = "listen.txt";

/** The listening that this deck was set with, if the page is its homework. */
export function carriedListen({ id }: Deck): Listen | null {
  return LISTENS.find((each) => each === carriedFile(CARRIED_LISTEN) && carriedDeck()?.id === id) ?? null;
}

/** Among the copy's files: the names of the units that are set, if any are. */
const CARRIED_UNITS = "units.json";

/** The units that this homework file sets of its deck. */
export function carriedUnits(id: string): string[] | undefined {
  const text = carriedFile(CARRIED_UNITS);
  return text && carriedDeck()?.id === id ? JSON.parse(text) : undefined;
}

/** False if the host is out of reach. */
export async function saveHomework(deck: Deck, units: string[], listen?: Listen): Promise<boolean> {
  let page: string;
  const files: Record<string, string> = {
    [CARRIED_DECK]: JSON.stringify(deck),
    ...listen && { [CARRIED_LISTEN]: listen },
    ...units.length > 0 && { [CARRIED_UNITS]: JSON.stringify(units) },
  };
  try {
    page = await loadText("lianliankan.html");
    await Promise.all(
      photosOf(deck.cards).map(async (photo) => files[photo] = await asDataUrl(photoUrl(photo))),
    );
  } catch {
    return false;
  }
  // With no "<" in it, a card's text can't end the element that holds it.
  const entries = JSON.stringify(files).slice(1, -1).replaceAll("<", "\\u003c");
  const copy = new Blob([page.replace(FILES, () => `${FILES}${entries},`)], { type: "text/html" });
  saveFile(copy, `${[deckName(deck), nameUnits(units)].filter(Boolean).join(" ")}.html`);
  return true;
}

async function asDataUrl(url: string): Promise<string> {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${url} answered ${response.status}`);
  const reader = new FileReader();
  reader.readAsDataURL(await response.blob());
  await new Promise((resolve, reject) => Object.assign(reader, { onload: resolve, onerror: reject }));
  return reader.result as string;
}
