// Looks up the units that a link names and goes on to its game, or says which one the deck lacks.
import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { type Deck, parseDeckRef } from "../../../../game/decks/deck.ts";
import { isolate } from "../../../core/direction.ts";
import { t } from "../../../core/language.ts";
import { rename, replaceWith, visit } from "../../../core/navigation/history.ts";
import { parseRoute } from "../../../core/navigation/routes.ts";
import { Button } from "../../../ui/button.tsx";
import { BrokenLink } from "../../../ui/dead_end.tsx";
import { Message } from "../../../ui/page.tsx";
import { deckName } from "../known_decks.ts";
import { WithDeck } from "../with_deck.tsx";
import { loadAnywhere } from "./loading.ts";
import { queryOf, resolveUnits } from "./link.ts";

export function UnitLinkScreen({ link }: { link: string }): JSX.Element {
  const ref = queryOf(link).get("deck")!;
  if (!parseDeckRef(ref)) return <BrokenLink part={`deck=${ref}`} />;
  return <WithDeck id={ref} load={loadAnywhere} show={(deck) => <Resolving link={link} deck={deck} />} />;
}

function Resolving({ link, deck }: { link: string; deck: Deck }): JSX.Element {
  const resolved = resolveUnits(link, deck);
  useLayoutEffect(() => {
    if ("unknown" in resolved) return;
    // The arrival stays what it was, so that a link resumes its saved game.
    const [route, { count, by }] = [parseRoute(resolved.hash), visit.peek()];
    if (route.to !== "broken") rename(route);
    visit.value = { route, count: count + 1, by };
  }, []);
  if ("hash" in resolved) return <Message title={t.loading} isWait />;
  return (
    <Message
      title={t.unitUnknown}
      text={t.unitUnknownHelp(isolate(deckName(deck)), isolate(resolved.unknown))}
    >
      <Button look="primary" onClick={() => replaceWith({ to: "deck", id: deck.id })}>{t.openItsDeck}</Button>
    </Message>
  );
}
