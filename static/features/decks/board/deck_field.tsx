// The room's owner's choice of a deck, and of how many of its cards lie on a board.
import type { JSX } from "preact";
import { formatDeckRef, type ListedDeck, parseDeckRef } from "../../../../game/decks/deck.ts";
import type { LinkSetup } from "../../../../game/link/levels.ts";
import type { SetupProps } from "../../../board/descriptor.ts";
import { listDecks } from "../requests.ts";
import { deckName } from "../known_decks.ts";
import { useLoaded } from "../../../ui/hooks.ts";
import { nameOfDeck } from "./deck_names.ts";
import { t } from "../../../core/language.ts";

const PAIRS = [4, 6, 8, 10];

/** `isSized` says that something else decides how many pairs a board has. */
type Props = SetupProps<LinkSetup> & { isSized?: boolean };

export function DeckField({ setup: { deck, pairs }, onChange, isSized }: Props): JSX.Element {
  const list = useLoaded(() => listDecks(), []);
  const decks = list && "decks" in list ? list.decks : [];
  // A room plays the latest version of the deck that was chosen.
  const listed = decks.find(({ id }) => id === parseDeckRef(deck ?? "")?.id);
  const group = (label: string, members: ListedDeck[]): JSX.Element | false =>
    members.length > 0 && (
      <optgroup label={label}>
        {members.map((each) => <option key={each.id} value={formatDeckRef(each)}>{deckName(each)}</option>)}
      </optgroup>
    );
  return (
    <>
      <label class="switch deck-choice">
        {t.chosenDeck}
        <select
          value={listed ? formatDeckRef(listed) : deck ?? ""}
          onChange={({ currentTarget }) => onChange({ deck: currentTarget.value || null })}
        >
          <option value="">{t.noDeckChosen}</option>
          {deck && !listed && <option value={deck}>{nameOfDeck(deck)}</option>}
          {group(t.madeDecksGroup, decks.filter(({ origin }) => origin !== "ready"))}
          {group(t.readyDecksGroup, decks.filter(({ origin }) => origin === "ready"))}
        </select>
      </label>
      {list && "refused" in list && <p class="problem" role="alert">{t.refusals["no-host"]}</p>}
      {deck && !isSized && (
        <label class="switch deck-choice">
          {t.pairsOnBoard}
          <select
            value={pairs ?? ""}
            onChange={({ currentTarget }) => onChange({ pairs: Number(currentTarget.value) || null })}
          >
            <option value="">{t.pairsThatFit}</option>
            {PAIRS.map((count) => <option key={count} value={count}>{t.pairsUpTo(count)}</option>)}
          </select>
        </label>
      )}
    </>
  );
}
