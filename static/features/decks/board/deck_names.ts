// The names of the decks that rooms have chosen. A room's settings hold only a deck's ref.
import { type Signal, signal } from "@preact/signals";
import type { DeckSummary } from "../../../../game/decks/deck.ts";
import { ask } from "../../../core/net/api.ts";
import { isHostless } from "../../../core/net/hostless.ts";
import { holderQuery } from "../kept_photos.ts";
import { deckName } from "../known_decks.ts";
import { loadDeck } from "../requests.ts";
import { t } from "../../../core/language.ts";

/** Of a deleted deck, the host may tell a room no more than its name. */
type Named = Pick<DeckSummary, "name" | "names"> & Partial<DeckSummary>;

const summaries = new Map<string, Signal<Named | null>>();

/** Null until the host has answered. A component that asks is drawn again then. */
export function summaryOf(ref: string): Named | null {
  if (!summaries.has(ref)) {
    const summary = signal<Named | null>(null);
    summaries.set(ref, summary);
    (isHostless() ? loadDeck(ref) : ask<Named>(`decks/${ref}?summary&${holderQuery()}`)).then((answer) => {
      if (!("refused" in answer)) summary.value = answer;
      else if (answer.refused === "no-host") summaries.delete(ref);
    });
  }
  return summaries.get(ref)!.value;
}

export function nameOfDeck(ref: string): string {
  const summary = summaryOf(ref);
  return summary ? deckName(summary) : t.someDeck;
}
