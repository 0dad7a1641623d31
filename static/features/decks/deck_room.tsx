// Makes sure that the host has a deck before a room is made for it.
import type { JSX } from "preact";
import { type DeckSummary, formatDeckRef } from "../../../game/decks/deck.ts";
import type { Settings } from "../../../game/room/settings.ts";
import { replaceWith } from "../../core/navigation/history.ts";
import { ask } from "../../core/net/api.ts";
import { useAnswer } from "../../ui/asking.ts";
import { Button } from "../../ui/button.tsx";
import { Message } from "../../ui/page.tsx";
import { t } from "../../core/language.ts";

type Props = { id: string; show(settings: Partial<Settings>): JSX.Element };

export function DeckRoom({ id, show }: Props): JSX.Element {
  const [deck, retry] = useAnswer(() => ask<DeckSummary & { isDeleted?: true }>(`decks/${id}?summary`));
  if (!deck) return <Message title={t.loading} isWait />;
  if (!("refused" in deck) && !deck.isDeleted) return show({ deck: formatDeckRef(deck) });
  const isAway = "refused" in deck && deck.refused === "no-host";
  return (
    <Message title={isAway ? t.noHost : t.refusals["no-material"]}>
      {isAway && <Button onClick={retry}>{t.tryAgain}</Button>}
      <Button look="primary" onClick={() => replaceWith({ to: "decks" })}>{t.chooseAnotherDeck}</Button>
    </Message>
  );
}
