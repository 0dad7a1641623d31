// Loads the deck that a screen is about, or says why it can't be had.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { FetchedDeck } from "../../../game/decks/api.ts";
import { replaceWith } from "../../core/navigation/history.ts";
import { loadDeck } from "../../core/net/decks.ts";
import { Button } from "../../ui/button.tsx";
import { useLoaded } from "../../ui/hooks.ts";
import { Message } from "../../ui/page.tsx";
import { explain } from "./problems.ts";
import { t } from "./wording/mod.ts";

export function WithDeck({ id, show }: { id: string; show(deck: FetchedDeck): JSX.Element }): JSX.Element {
  const [tries, setTries] = useState(0);
  const deck = useLoaded(() => loadDeck(id), [id, tries]);
  if (!deck) return <Message title={t.loading} />;
  if (!("refused" in deck)) return show(deck);
  return (
    <Message title={t.deckMissing} text={explain(deck.refused)}>
      {deck.refused !== "no-such-deck" && <Button onClick={() => setTries(tries + 1)}>{t.tryAgain}</Button>}
      <Button look="primary" onClick={() => replaceWith({ to: "decks" })}>{t.allDecks}</Button>
    </Message>
  );
}
