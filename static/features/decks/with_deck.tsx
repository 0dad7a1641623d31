// Loads the deck that a screen is about, or says why it can't be had.
import type { JSX } from "preact";
import type { FetchedDeck } from "../../../game/decks/api.ts";
import { replaceWith } from "../../core/navigation/history.ts";
import { explain, loadDeck } from "./requests.ts";
import { useAnswer } from "../../ui/asking.ts";
import { Button } from "../../ui/button.tsx";
import { Message } from "../../ui/page.tsx";
import { t } from "../../core/language.ts";

type Props = { id: string; load?: typeof loadDeck; show(deck: FetchedDeck): JSX.Element };

export function WithDeck({ id, load = loadDeck, show }: Props): JSX.Element {
  const [deck, retry] = useAnswer(() => load(id), [id]);
  if (!deck) return <Message title={t.loading} isWait />;
  if (!("refused" in deck)) return show(deck);
  return (
    <Message title={t.deckMissing} text={explain(deck.refused)}>
      {deck.refused !== "no-such-deck" && <Button onClick={retry}>{t.tryAgain}</Button>}
      <Button look="primary" onClick={() => replaceWith({ to: "decks" })}>{t.allDecks}</Button>
    </Message>
  );
}
