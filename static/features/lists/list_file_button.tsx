// Takes the text of a list from a text file or a workbook.
import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { t } from "../../core/language.ts";
import { Button } from "../../ui/button.tsx";
import { Select } from "../../ui/select.tsx";
import { Encodings, type Undecoded } from "./encodings.tsx";
import { type Encoding, LIST_FILES, type OpenedList, openListFile, type Sheet } from "./list_file.ts";

/** `arrange` may add a sheet, and choose which one is opened. */
type Props = { onText(text: string, fileName: string): void; arrange?(opened: OpenedList): OpenedList };

export function ListFile({ onText, arrange }: Props): JSX.Element {
  const input = useRef<HTMLInputElement>(null);
  const [problem, setProblem] = useState("");
  const [undecoded, setUndecoded] = useState<Undecoded | null>(null);
  const [book, setBook] = useState<{ sheets: Sheet[]; sheet: number } | null>(null);

  async function open(file: File, encoding?: Encoding): Promise<void> {
    const opened = await openListFile(file, encoding);
    const refused = "refused" in opened ? opened.refused : null;
    setProblem(refused ? t.deckProblems[refused] : "");
    setUndecoded((refused ? refused === "not-utf-8" : encoding) ? { file, encoding } : null);
    if ("refused" in opened) return;
    const { text, sheets } = arrange?.(opened) ?? opened;
    setBook(sheets.length > 1 ? { sheets, sheet: sheets.findIndex((sheet) => sheet.text === text) } : null);
    onText(text, file.name);
  }

  return (
    <>
      <Button icon="file" onClick={() => input.current!.click()}>{t.classFile}</Button>
      <input
        type="file"
        hidden
        accept={LIST_FILES}
        ref={input}
        onChange={({ currentTarget }) => {
          if (currentTarget.files?.[0]) open(currentTarget.files[0]);
          currentTarget.value = "";
        }}
      />
      {problem && <p class="problem" role="alert">{problem}</p>}
      {undecoded && <Encodings of={undecoded} onPick={(encoding) => open(undecoded.file, encoding)} />}
      {book && (
        <Select
          label={t.sheet}
          value={book.sheet}
          options={[...book.sheets.keys()]}
          describe={(sheet) => book.sheets[sheet].name}
          onPick={(sheet) => {
            setBook({ ...book, sheet });
            onText(book.sheets[sheet].text, book.sheets[sheet].name);
          }}
        />
      )}
    </>
  );
}
