// The teacher's choice of a deck for every round to come, from the list or made on the spot.
import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { formatDeckRef } from "../../../../game/decks/deck.ts";
import { choiceOf, unitsIn } from "../../../../game/decks/units.ts";
import { guardLeaving } from "../../../core/navigation/history.ts";
import { explain, listDecks } from "../../decks/requests.ts";
import { useAnswer } from "../../../ui/asking.ts";
import { Button } from "../../../ui/button.tsx";
import { DeckGroups } from "../../decks/deck_groups.tsx";
import { Editor } from "../../decks/editor/editor.tsx";
import { deckName } from "../../decks/known_decks.ts";
import { keepUnits } from "../../decks/units/left_off.ts";
import { loadAnywhere } from "../../decks/units/loading.ts";
import { UnitTicks } from "../../decks/units/ticks.tsx";
import { plan, plannedIn } from "../planning.ts";
import { unitsLeftOff } from "../results/left_off.ts";
import { seriesIn } from "../series_presence.ts";
import type { InRoom, Presence } from "../../room/session/presence.ts";
import { closeSheet, closeSheets, openSheet, type Sheet } from "../open_sheets.ts";
import { t } from "../../../core/language.ts";

function choose(presence: Presence, deck: { id: string; version: number }, cards?: string): void {
  plan(presence, { puzzle: "link", deck: formatDeckRef(deck), ...cards && { cards } }, "all");
  closeSheets();
}

export function DeckList({ presence }: InRoom): JSX.Element {
  const [list, retry] = useAnswer(() => listDecks());
  const [picked, pick] = useState<string | null>(null);
  if (picked) return <UnitChoice presence={presence} id={picked} onBack={() => pick(null)} />;
  return (
    <>
      <Button
        look="primary"
        icon="plus"
        detail={t.planPasteWords}
        onClick={() => openSheet({ is: "new-deck" })}
      >
        {t.newDeck}
      </Button>
      {!list && <p class="empty">{t.loading}</p>}
      {list && "refused" in list && (
        <>
          <p class="problem" role="alert">{explain(list.refused)}</p>
          <Button onClick={retry}>{t.tryAgain}</Button>
        </>
      )}
      {list && "decks" in list && (
        <DeckGroups
          decks={list.decks}
          onPick={(deck) => deck.hasUnits ? pick(deck.id) : choose(presence, deck)}
        />
      )}
      <Button icon="edit" onClick={() => openSheet({ is: "game", round: "all" })}>{t.planOtherGame}</Button>
    </>
  );
}

function UnitChoice({ presence, id, onBack }: InRoom & { id: string; onBack(): void }): JSX.Element {
  const [changed, setChanged] = useState<string[]>();
  const [found, retry] = useAnswer(async () => {
    const [deck, units] = await Promise.all([
      loadAnywhere(id),
      unitsLeftOff(id, seriesIn(presence).rules.group),
    ]);
    if ("refused" in deck) return deck;
    const planned = plannedIn(presence, "all");
    const isPlanned = planned.deck === formatDeckRef(deck) && planned.cards;
    return { deck, units: isPlanned ? unitsIn(deck, planned.cards) ?? [] : units };
  });
  const back = <Button look="quiet" onClick={onBack}>{t.allDecks}</Button>;
  if (!found) return <p class="empty">{t.loading}</p>;
  if ("refused" in found) {
    return (
      <>
        <p class="problem" role="alert">{explain(found.refused)}</p>
        <Button onClick={retry}>{t.tryAgain}</Button>
        {back}
      </>
    );
  }
  const [{ deck }, ticked] = [found, changed ?? found.units];
  function use(): void {
    keepUnits(id, ticked);
    choose(presence, deck, choiceOf(deck, ticked).cards);
  }
  return (
    <>
      <h3 dir="auto">{deckName(deck)}</h3>
      <UnitTicks cards={deck.cards} ticked={ticked} onChange={setChanged} />
      <Button look="primary" icon="check" onClick={use}>{t.playTheseUnits}</Button>
      {back}
    </>
  );
}

/** Takes the lobby's place while the room stays open, so that pupils can come in meanwhile. Back closes it. */
export function NewDeck({ presence, sheet }: InRoom & { sheet: Sheet }): JSX.Element {
  useLayoutEffect(() => guardLeaving(() => closeSheet(sheet), "return"), [sheet]);
  return <Editor onSaved={(deck) => choose(presence, deck)} />;
}
