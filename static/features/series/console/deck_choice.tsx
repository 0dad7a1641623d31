// The teacher's choice of a deck for every round to come, from the list or made on the spot.
import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { formatDeckRef } from "../../../../game/decks/deck.ts";
import { guardLeaving } from "../../../core/navigation/history.ts";
import { explain, listDecks } from "../../decks/requests.ts";
import { useAnswer } from "../../../ui/asking.ts";
import { Button } from "../../../ui/button.tsx";
import { DeckGroups } from "../../decks/deck_groups.tsx";
import { Editor } from "../../decks/editor/editor.tsx";
import { plan } from "../planning.ts";
import type { InRoom, Presence } from "../../room/session/presence.ts";
import { closeSheet, closeSheets, openSheet, type Sheet } from "../open_sheets.ts";
import { t } from "../../../core/language.ts";

function choose(presence: Presence, deck: { id: string; version: number }): void {
  plan(presence, { puzzle: "link", deck: formatDeckRef(deck) }, "all");
  closeSheets();
}

export function DeckList({ presence }: InRoom): JSX.Element {
  const [list, retry] = useAnswer(() => listDecks());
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
      {list && "decks" in list && <DeckGroups decks={list.decks} onPick={(deck) => choose(presence, deck)} />}
      <Button icon="edit" onClick={() => openSheet({ is: "game", round: "all" })}>{t.planOtherGame}</Button>
    </>
  );
}

/** Takes the lobby's place while the room stays open, so that pupils can come in meanwhile. Back closes it. */
export function NewDeck({ presence, sheet }: InRoom & { sheet: Sheet }): JSX.Element {
  useLayoutEffect(() => guardLeaving(() => closeSheet(sheet), "return"), [sheet]);
  return <Editor onSaved={(deck) => choose(presence, deck)} />;
}
