// What the host notes about each deck, and the rights that follow from it.
import { type DeckSummary, type Origin, parseDeckRef } from "../../game/decks/deck.ts";
import type { RoomState } from "../../game/room/state.ts";
import { sha256 } from "../sha256.ts";

/** Writing this is what makes a version count. */
export type Head = {
  v: number;
  newest: DeckSummary;
  /** The hash of a secret. A deck that was made without one can be changed only by the host. */
  maker: string | null;
  byHost: boolean;
  /** Whether its maker had a class at its latest save. */
  byTeacher?: boolean;
  /** Whether a series has played it, whose report may show its photos. */
  isInReport?: boolean;
  /** When it was last saved, or deleted. */
  at: number;
  deleted: boolean;
  /** The rooms that had it when it was deleted, and are still open. Null if version 1 noted the deletion. */
  rooms: string[] | null;
};

/** Who is asking. `makers` are the hashes of the secrets whose decks are theirs; a new deck gets the first. */
export type Caller = { makers: string[]; isHost: boolean; isTeacher?: boolean; peer?: string };

export function makersOf(secrets: string[]): string[] {
  return secrets.map((secret) => sha256(secret));
}

export function originOf({ maker, byHost }: Head, { makers }: Pick<Caller, "makers">): Origin {
  return maker !== null && makers.includes(maker) ? "own" : byHost ? "host" : "other";
}

export function mayChange(head: Head, caller: Caller): boolean {
  return caller.isHost || originOf(head, caller) === "own";
}

/** The rooms that are set to any version of a deck, for the present match or for a round of their series. */
export function roomsWith(id: string, rooms: Iterable<{ state: RoomState }>): string[] {
  return [...rooms].flatMap(({ state }) => {
    const games = [state.settings, ...state.series?.playlist.map(({ game }) => game) ?? []];
    return games.some(({ deck }) => parseDeckRef(deck ?? "")?.id === id) ? [state.id] : [];
  });
}
