// The screen on which a deck is made or edited.
import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { FetchedDeck, SavedDeck } from "../../../../game/decks/api.ts";
import { goBack, replaceWith, visit } from "../../../core/navigation/history.ts";
import { Button } from "../../../ui/button.tsx";
import { Dialog } from "../../../ui/dialog.tsx";
import { useWindowEvent } from "../../../ui/hooks.ts";
import { toast } from "../../../ui/notices.tsx";
import { Page } from "../../../ui/page.tsx";
import { Encodings } from "../../lists/encodings.tsx";
import { explain } from "../requests.ts";
import { TilePreview } from "../tile_preview.tsx";
import { isHostless } from "../../../core/net/hostless.ts";
import { t } from "../../../core/language.ts";
import { CardTable } from "./card_table.tsx";
import { drafts } from "./draft.ts";
import { Findings } from "./findings.tsx";
import { suggestName } from "../names.ts";
import { Options } from "./options.tsx";
import { readDraft, readList } from "./reading.ts";
import { EditorSession } from "./session.ts";
import { Sources } from "./sources.tsx";
import { WithDeck } from "../with_deck.tsx";

/** While a list longer than this is typed in, it is read again only in the pauses. */
const LONG_LIST = 20_000;
const TYPING_PAUSE = 250;

/** Without `onSaved`, saving leads to the deck's page. */
type Props = { deck?: FetchedDeck; onSaved?(deck: SavedDeck): void };

export function Editor({ deck, onSaved }: Props): JSX.Element {
  const [session] = useState(() => new EditorSession(deck));
  const { draft, busy, conflict, undoable, undecoded } = session;
  const text = useSettled(draft.text);
  const list = useMemo(() => readList({ text, choices: draft.choices }), [text, draft.choices]);
  const reading = useMemo(() => readDraft(draft, list), [list, draft.cards, draft.edits, draft.pairs]);
  const { entries, cards } = reading;
  const [foundDraft] = useState(session.isChanged);
  const isAtRisk = session.isChanged && !drafts.isKept;
  useWindowEvent<BeforeUnloadEvent>("beforeunload", (event) => isAtRisk && event.preventDefault());

  async function save(how?: "replace" | "separately"): Promise<void> {
    const before = visit.peek();
    const saved = await session.save(how);
    if (!saved || visit.peek() !== before) return;
    if (!saved.kept) toast(isHostless() ? t.deckLastsUntilClosed : t.deckLastsUntilQuit);
    if (onSaved) onSaved(saved);
    else if (saved.id === deck?.id && before.by === "tap") goBack();
    else replaceWith({ to: "deck", id: saved.id });
  }

  const startOver = session.isChanged && (
    <Button
      look="quiet"
      icon="restart"
      onClick={() => session.startOver()}
    >
      {deck ? t.dropChanges : t.clearDraft}
    </Button>
  );
  const footer = (
    <>
      {undoable.value && <Button icon="undo" onClick={() => session.undo()}>{t.undoChange}</Button>}
      <Button
        look="primary"
        icon="check"
        detail={busy.value}
        disabled={busy.value !== ""}
        onClick={() => save()}
      >
        {t.save}
      </Button>
    </>
  );
  return (
    <Page title={deck ? t.editDeck : t.newDeck} wide footer={footer}>
      {foundDraft && session.isChanged && (
        <div class="note found-draft">
          <p>{t.draftFound}</p>
          {startOver}
        </div>
      )}
      <fieldset class="deck-editor" disabled={busy.value !== ""}>
        <div class="stack">
          <label class="deck-field">
            <span>{t.deckNameField}</span>
            <input
              type="text"
              autoComplete="off"
              placeholder={suggestName(draft, entries)}
              value={draft.name}
              onInput={({ currentTarget }) => session.change({ name: currentTarget.value })}
            />
          </label>
          <Sources session={session} />
          <Problems
            problems={[...new Set([...session.problems.value, ...list ? [] : [explain("list-too-long")]])]}
          />
          {undecoded.value && (
            <Encodings
              of={undecoded.value}
              onPick={(encoding) => session.takeFiles([undecoded.value!.file], encoding)}
            />
          )}
          {isAtRisk && <p class="note">{t.draftNotKept}</p>}
          <Findings session={session} reading={reading} />
          {entries.length + reading.outOfRange > 0 && <Options session={session} list={list} cards={cards} />}
        </div>
        <div class="stack">
          {cards.length > 0
            ? <TilePreview cards={cards} />
            : <p class="deck-preview waiting">{t.previewWaiting}</p>}
          {entries.length > 0 && <CardTable session={session} list={list} entries={entries} />}
          {!foundDraft && startOver}
        </div>
      </fieldset>
      {conflict.value && (
        <Dialog title={t.notSaved} onClose={() => conflict.value = null}>
          <p>{explain(conflict.value)}</p>
          <div class="actions">
            {conflict.value === "deck-changed" && (
              <Button onClick={() => save("replace")}>{t.replaceDeck}</Button>
            )}
            <Button look="primary" onClick={() => save("separately")}>{t.keepAsNewDeck}</Button>
          </div>
        </Dialog>
      )}
    </Page>
  );
}

/** They scroll into view, since Save is under the thumb and they may be far above. */
function Problems({ problems }: { problems: string[] }): JSX.Element | null {
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => box.current?.scrollIntoView({ block: "nearest" }), [problems.join()]);
  if (problems.length === 0) return null;
  return <div class="problem" role="alert" ref={box}>{problems.map((text) => <p key={text}>{text}</p>)}</div>;
}

function useSettled(text: string): string {
  const [settled, setSettled] = useState(text);
  const isTyping = text.length > LONG_LIST && Math.abs(text.length - settled.length) < LONG_LIST / 100;
  useLayoutEffect(() => {
    const timer = setTimeout(() => setSettled(text), isTyping ? TYPING_PAUSE : 0);
    return () => clearTimeout(timer);
  }, [text]);
  return isTyping ? settled : text;
}

export function EditorScreen({ id }: { id: string | null }): JSX.Element {
  return id === null ? <Editor /> : <WithDeck id={id} show={(deck) => <Editor deck={deck} />} />;
}
