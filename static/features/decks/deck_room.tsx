// Makes sure that a deck is there before a room is made for it.
import type { JSX } from "preact";
import type { Refusal } from "../../../game/core/puzzle.ts";
import { type DeckSummary, formatDeckRef } from "../../../game/decks/deck.ts";
import type { Settings } from "../../../game/room/settings.ts";
import { replaceWith } from "../../core/navigation/history.ts";
import { ask } from "../../core/net/api.ts";
import { useAnswer } from "../../ui/asking.ts";
import { Button } from "../../ui/button.tsx";
import { Message } from "../../ui/page.tsx";
import { t } from "../../core/language.ts";

type Props = {
  id: string;
  cards?: string;
  /** Looks among the decks that need no host, if the host can't be asked. */
  findInPage?(): Promise<Found | Refusal<string>>;
  show(settings: Partial<Settings>): JSX.Element;
};
type Found = Pick<DeckSummary, "id" | "version"> & { isDeleted?: true };

export function DeckRoom({ id, cards, findInPage, show }: Props): JSX.Element {
  const [deck, retry] = useAnswer(async () => {
    const answer = await ask<Found>(`decks/${id}?summary`);
    return findInPage && "refused" in answer && answer.refused === "no-host" ? await findInPage() : answer;
  });
  if (!deck) return <Message title={t.loading} isWait />;
  if (!("refused" in deck) && !deck.isDeleted) {
    return show({ deck: formatDeckRef(deck), ...cards && { cards } });
  }
  const isAway = "refused" in deck && deck.refused === "no-host";
  return (
    <Message title={isAway ? t.noHost : t.refusals["no-material"]}>
      {isAway && <Button onClick={retry}>{t.tryAgain}</Button>}
      <Button look="primary" onClick={() => replaceWith({ to: "decks" })}>{t.chooseAnotherDeck}</Button>
    </Message>
  );
}
