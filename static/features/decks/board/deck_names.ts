// The names of the decks that rooms have chosen. A room's settings hold only a deck's ref.
import { type Signal, signal } from "@preact/signals";
import type { DeckSummary } from "../../../../game/decks/deck.ts";
import { ask } from "../../../core/net/api.ts";
import { deckName } from "../known_decks.ts";
import { t } from "../../../core/language.ts";

const summaries = new Map<string, Signal<DeckSummary | null>>();

/** Null until the host has answered. A component that asks is drawn again then. */
function summaryOf(ref: string): DeckSummary | null {
  if (!summaries.has(ref)) {
    const summary = signal<DeckSummary | null>(null);
    summaries.set(ref, summary);
    ask<DeckSummary>(`decks/${ref}?summary`).then((answer) => {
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
