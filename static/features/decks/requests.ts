// Gets decks and their photos from the host, hands it new ones, and puts what goes wrong into words.
import type { DeckApiRefusal, DeckList, FetchedDeck, SavedDeck } from "../../../game/decks/api.ts";
import { type Deck, type DeckContent, parseDeckRef, summarise } from "../../../game/decks/deck.ts";
import type { Refusal } from "../../../game/core/puzzle.ts";
import { carriedDeck } from "../../core/built_in.ts";
import { language, t } from "../../core/language.ts";
import { changeLocal, isGuest, me } from "../../core/storage/players.ts";
import { ask, askAsPlayer, bearing, type Failure } from "../../core/net/api.ts";
import { isHostless } from "../../core/net/hostless.ts";
import { SOLO } from "../../part_list.ts";
import { browserDecks, dropFromBrowser, keepInBrowser, markSent, unsentDecks } from "./browser_decks.ts";

export type DeckFailure = Failure | Refusal<DeckApiRefusal | "browser-full">;

/** A long deck or a file full of photos takes a while on a crowded Wi-Fi. */
const PATIENCE = 30_000;
const FILE_PATIENCE = 180_000;
/** Many photos at once run into the host's rate limit, which lifts within this time. */
const RATE_PAUSE = 1000;
const RATE_TRIES = 5;

function askAsMaker<T extends object>(
  method: string,
  path: string,
  body?: BodyInit,
  patience = PATIENCE,
): Promise<T | DeckFailure> {
  return ask<T>(path, { method, body, headers: bearing() }, patience);
}

export async function loadDeck(ref: string): Promise<FetchedDeck | DeckFailure> {
  if (!isHostless()) return await askAsMaker<FetchedDeck>("GET", `decks/${ref}`);
  return await findInPage(ref);
}

export async function findInPage(ref: string): Promise<FetchedDeck | DeckFailure> {
  const { id, version } = parseDeckRef(ref) ?? {};
  const deck = (await decksInPage()).find((deck) =>
    deck.id === id && deck.version === (version ?? deck.version)
  );
  return deck ? { ...deck, canChange: browserDecks().includes(deck) } : { refused: "no-such-deck" };
}

/** Of the ready decks, those in the other Chinese script are left out. The host may ask for `everyone`'s. */
export async function listDecks(everyone = false): Promise<DeckList | DeckFailure> {
  if (isHostless()) return await listInPage();
  await sendBrowserDecks();
  const list = await askAsMaker<DeckList>("GET", everyone ? "decks?all" : "decks");
  return "refused" in list ? list : inOwnScript(list);
}

function inOwnScript(list: DeckList): DeckList {
  const foreign = language.value === "zh-Hant" ? "zh-Hans" : "zh-Hant";
  const decks = list.decks.filter(({ origin, languages }) =>
    origin !== "ready" || !Object.values(languages).includes(foreign)
  );
  return { ...list, decks };
}

/** The decks that need no host: the one that a homework file carries, this browser's, and the ready ones. */
export async function decksInPage(): Promise<Deck[]> {
  const ready = (await SOLO.load())?.READY_DECKS ?? [];
  const carried = carriedDeck();
  return [...carried && !carried.names ? [carried] : [], ...browserDecks(), ...ready];
}

export async function listInPage(): Promise<DeckList> {
  const decks = await decksInPage();
  return inOwnScript({
    decks: decks.map((deck) => ({ ...summarise(deck), origin: deck.names ? "ready" : "own" })),
  });
}

/** Hands the host the decks that were made while it was gone, each as its maker's. */
export async function sendBrowserDecks(): Promise<void> {
  for (const { deck: { id, name, cards, languages }, maker } of unsentDecks()) {
    const saved = await askAsPlayer("PUT", `decks/${id}`, { name, cards, languages }, maker);
    if (!("refused" in saved)) markSent(id);
    else if (saved.refused === "no-host") return;
  }
}

/** The page chooses a new deck's ULID, so that a save can be repeated. `base` is the version that was edited. */
export function saveDeck(id: string, content: DeckContent, base?: number): Promise<SavedDeck | DeckFailure> {
  if (isHostless()) return Promise.resolve(keepInBrowser(id, content));
  return keptForGuest(askAsMaker("PUT", `decks/${id}`, JSON.stringify({ ...content, base })));
}

export async function deleteDeck(id: string): Promise<object | DeckFailure> {
  const answer = isHostless() ? {} : await askAsMaker("DELETE", `decks/${id}`);
  if (!("refused" in answer)) dropFromBrowser(id);
  return answer;
}

export function importDeck(file: Blob): Promise<SavedDeck | DeckFailure> {
  return keptForGuest(askAsMaker("POST", "deck-files", file, FILE_PATIENCE));
}

/** A guest who has made a deck has something to lose, and so becomes a player. */
async function keptForGuest(saving: Promise<SavedDeck | DeckFailure>): Promise<SavedDeck | DeckFailure> {
  const maker = me();
  const saved = await saving;
  if (isGuest(maker) && !("refused" in saved)) changeLocal(maker.slot, { hasDecks: true });
  return saved;
}

export async function uploadPhoto(jpeg: Blob): Promise<{ photo: string } | DeckFailure> {
  for (let tries = 1;; tries++) {
    const answer = await askAsMaker<{ photo: string }>("POST", "deck-photos", jpeg);
    if (!("refused" in answer) || answer.refused !== "too-many-requests" || tries === RATE_TRIES) {
      return answer;
    }
    await new Promise((resolve) => setTimeout(resolve, RATE_PAUSE));
  }
}

export type Problem = keyof typeof t.deckProblems | keyof typeof t.pictureProblems | keyof typeof t.refusals;

export function explain(problem: Problem): string {
  return { ...t.refusals, ...t.pictureProblems, ...t.deckProblems }[problem];
}
