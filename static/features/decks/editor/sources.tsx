// The ways into a deck: the text box, files, photos, built-in tiles and sums.
import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import type { Card } from "../../../../game/decks/deck.ts";
import { isTooLong } from "../../../../game/decks/list/table.ts";
import { Button } from "../../../ui/button.tsx";
import { useWindowEvent } from "../../../ui/hooks.ts";
import { LIST_FILES } from "../../lists/list_file.ts";
import { explain } from "../requests.ts";
import { t } from "../../../core/language.ts";
import { keepingCorrections } from "./corrections.ts";
import { withTyping } from "./draft.ts";
import type { EditorSession } from "./session.ts";
import { SumsDialog } from "./sums_dialog.tsx";
import { TilesDialog } from "./tile_picker.tsx";

export function Sources({ session }: { session: EditorSession }): JSX.Element {
  const [dialog, setDialog] = useState<"tiles" | "sums" | null>(null);
  const input = useRef<HTMLInputElement>(null);
  const close = (): void => setDialog(null);

  useWindowEvent<DragEvent>(
    "dragover",
    (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault(),
  );
  useWindowEvent<DragEvent>("drop", (event) => takeFiles(event, event.dataTransfer));
  useWindowEvent<ClipboardEvent>("paste", (event) => {
    // Cells copied from a spreadsheet come with a picture of themselves, so text goes first.
    const text = event.clipboardData?.getData("text/plain");
    if (!text) return takeFiles(event, event.clipboardData);
    const isInField = (event.target as Element).matches?.("input, textarea");
    if (isInField && !isTooLong(text)) return;
    event.preventDefault();
    type([session.draft.text.trimEnd(), text].filter(Boolean).join("\n"));
  });

  function takeFiles(event: Event, data: DataTransfer | null): void {
    if (!data?.files.length) return;
    event.preventDefault();
    session.takeFiles([...data.files]);
  }

  /** A list past the limit never stays in the box, which a browser would take many seconds to lay out. */
  function type(text: string): void {
    if (isTooLong(text)) session.problems.value = [explain("list-too-long")];
    else session.change(keepingCorrections(session.draft, withTyping(session.draft, text)));
  }

  function browse(accept: string): void {
    input.current!.accept = accept;
    input.current!.click();
  }

  function add(cards: Card[], name?: string): void {
    const { draft } = session;
    if (name && !draft.name && !draft.text && draft.cards.length === 0) session.change({ name });
    session.addCards(cards.map(({ front, back }) => ({ front, back: back ?? null })));
    close();
  }

  return (
    <section class="stack deck-sources">
      <label class="deck-field">
        <span>
          {t.cardsBox} <small class="muted" id="cards-help">{t.cardsBoxHelp}</small>
        </span>
        <textarea
          aria-label={t.cardsBox}
          aria-describedby="cards-help"
          rows={5}
          wrap="off"
          spellcheck={false}
          autoCapitalize="off"
          autoCorrect="off"
          placeholder={t.cardsExample}
          value={session.draft.text}
          onInput={({ currentTarget }) => {
            type(currentTarget.value);
            if (currentTarget.value !== session.draft.text) currentTarget.value = session.draft.text;
          }}
        />
      </label>
      <div class="deck-adders">
        <Button icon="file" onClick={() => browse(LIST_FILES)}>{t.addFile}</Button>
        <Button icon="picture" onClick={() => browse("image/*")}>{t.addPhotos}</Button>
        <Button icon="grid" onClick={() => setDialog("tiles")}>{t.addTiles}</Button>
        <Button icon="sums" onClick={() => setDialog("sums")}>{t.addSums}</Button>
      </div>
      <input
        type="file"
        multiple
        hidden
        ref={input}
        onChange={({ currentTarget }) => {
          session.takeFiles([...currentTarget.files!]);
          currentTarget.value = "";
        }}
      />
      {dialog === "tiles" && <TilesDialog onCards={add} onClose={close} />}
      {dialog === "sums" && <SumsDialog onCards={add} onClose={close} />}
    </section>
  );
}
