// The lesson's words: a box for a list, with what was read of it, or a deck that is kept.
import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { checkDeck } from "../../../../game/decks/check.ts";
import type { ListedDeck } from "../../../../game/decks/deck.ts";
import { parseDeckRef, summarise } from "../../../../game/decks/deck.ts";
import { isTooLong } from "../../../../game/decks/list/table.ts";
import { t } from "../../../core/language.ts";
import type { WhiteboardRoute } from "../../../core/navigation/routes.ts";
import { useLoaded } from "../../../ui/hooks.ts";
import { toast } from "../../../ui/notices.tsx";
import { withAllSheets } from "../../decks/editor/all_sheets.ts";
import { type Draft, startDraft, withList, withTyping } from "../../decks/editor/draft.ts";
import { Findings } from "../../decks/editor/findings.tsx";
import { Options } from "../../decks/editor/options.tsx";
import { type Entry, readDraft, readList } from "../../decks/editor/reading.ts";
import { FaceContent } from "../../decks/face_picture.tsx";
import { deckName } from "../../decks/known_decks.ts";
import { suggestName } from "../../decks/names.ts";
import { explain, loadDeck } from "../../decks/requests.ts";
import { listDecks } from "../../here/seats/decks.ts";
import { ListFile } from "../../lists/list_file_button.tsx";
import { choices } from "../stored.ts";
import type { Words } from "./preparing.ts";
import { Shelf } from "./shelf.tsx";
import { useUnitsBox } from "./units_box.tsx";

const ROWS_SHOWN = 200;
const PASTED = "";

/** It outlasts the screen, until a lesson has begun with it. */
const pasted = signal<Draft | null>(null);

export function clearWords(): void {
  pasted.value = null;
}

/** `words` is null until there are enough to play with. */
export function useWordsBox(
  route: WhiteboardRoute,
  group?: string,
): { words: Words | null; box: JSX.Element } {
  const [blank] = useState(() => startDraft());
  const draft = pasted.value ?? blank;
  const linked = route.deck && parseDeckRef(route.deck)!.id;
  const [picked, pick] = useState(linked ?? (draft.text ? PASTED : choices.peek().deck ?? PASTED));
  const decks = useLoaded(() => loadDecks(route.deck), []) ?? [];

  const { list, reading, content } = useMemo(() => {
    const list = readList(draft);
    const reading = readDraft(draft, list);
    const name = suggestName(draft, reading.entries);
    return {
      list,
      reading,
      content: checkDeck({ name, cards: reading.cards, languages: draft.languages ?? undefined }),
    };
  }, [draft]);

  /** Each change makes another deck of it, since the host may have kept the last without its answer arriving. */
  function change(changes: Partial<Draft>): void {
    if (isTooLong(changes.text ?? "")) return toast(explain("list-too-long"));
    pasted.value = { ...draft, ...changes, id: startDraft().id };
    pick(PASTED);
  }
  const session = { draft, change, changeUndoably: change };

  const kept = decks.find(({ id }) => id === picked);
  const isPasted = !kept && draft.text.trim() !== "";
  const whole = kept
    ? kept.id === linked ? { id: route.deck!, cards: route.cards } : { id: kept.id }
    : "refused" in content
    ? null
    : { id: draft.id, content };
  const { words, box: units } = useUnitsBox(whole, kept?.hasUnits ?? false, group);
  const box = (
    <section class="card stack lesson-box">
      <label>
        <h2>{t.lessonWords}</h2>
        <textarea
          rows={4}
          wrap="off"
          spellcheck={false}
          placeholder={`${t.cardsBoxHelp}\n${t.cardsExample}`}
          value={draft.text}
          onInput={({ currentTarget }) => {
            change(withTyping(draft, currentTarget.value));
            currentTarget.value = pasted.value?.text ?? "";
          }}
        />
      </label>
      <ListFile
        arrange={withAllSheets}
        onText={(text, name) => change(withList(text, { name, sheets: [], sheet: 0 }))}
      />
      {isPasted && (
        <>
          <Findings session={session} reading={reading} />
          {"refused" in content && <p class="problem" role="alert">{explain(content.refused)}</p>}
          <RowsRead entries={reading.entries} />
          <details>
            <summary>{t.lessonReadOtherwise}</summary>
            <Options session={session} list={list} cards={reading.cards} />
          </details>
        </>
      )}
      <Shelf
        label={t.lessonKeptDecks}
        items={[
          ...draft.text.trim()
            ? [{ key: PASTED, name: t.lessonPasted, detail: `${reading.cards.length}` }]
            : [],
          ...decks.map((deck) => ({ key: deck.id, name: deckName(deck), detail: `${deck.size}` })),
        ]}
        chosen={kept?.id ?? PASTED}
        onPick={pick}
      />
      {units}
    </section>
  );
  return { words, box };
}

type Shelved = Pick<ListedDeck, "id" | "name" | "names" | "size" | "hasUnits">;

/** A link may name a deck that is someone else's, and so not listed. It comes first, or else last time's does. */
async function loadDecks(ref?: string): Promise<Shelved[]> {
  const [decks, linked] = await Promise.all([listDecks(), ref ? loadDeck(ref) : null]);
  const first = linked && !("refused" in linked)
    ? summarise(linked)
    : decks.find(({ id }) => id === (ref ?? choices.peek().deck));
  if (linked && "refused" in linked && !first) toast(explain(linked.refused));
  return first ? [first, ...decks.filter(({ id }) => id !== first.id)] : decks;
}

function RowsRead({ entries }: { entries: Entry[] }): JSX.Element {
  return (
    <ul class="names-read words-read" tabIndex={0} aria-label={t.lessonWordsRead}>
      {entries.filter(({ verdict }) => verdict !== "empty").slice(0, ROWS_SHOWN).map(
        ({ number, front, back, verdict }) => (
          <li key={number} class={typeof verdict === "string" ? "left-out" : undefined}>
            {front && <FaceContent face={front} />} {back && (
              <b>
                <FaceContent face={back} />
              </b>
            )}
            {typeof verdict === "string" && <small>{` ${t.skipReasons[verdict]}`}</small>}
          </li>
        ),
      )}
    </ul>
  );
}
