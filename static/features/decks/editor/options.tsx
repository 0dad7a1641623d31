// Where the person overrides what was guessed: the sheet, columns, separator, rows and languages.
import type { JSX } from "preact";
import { LIMITS } from "../../../../game/core/limits.ts";
import { type Card, PINYIN, type Side, SIDES } from "../../../../game/decks/deck.ts";
import { guessLanguages } from "../../../../game/decks/language.ts";
import { t } from "../../../core/language.ts";
import { SEPARATORS } from "../../../../game/decks/list/separators.ts";
import { languageName } from "../../../core/format.ts";
import { Button } from "../../../ui/button.tsx";
import { Switch } from "../../../ui/choice.tsx";
import { range } from "../../../ui/select.tsx";
import { type Choices, swapSides, withList } from "./draft.ts";
import { NumberField, SelectField } from "./fields.tsx";
import type { List } from "./reading.ts";
import type { Drafting } from "./session.ts";

const VOICES = ["en", "zh", "zh-HK", "ja", "ko", "fr", "de", "es", "it", "pt", "ru", "ar", "vi", "th"];
const EXAMPLE_LENGTH = 24;

type Props = { session: Drafting; list: List | null; cards: Card[] };

/** What a list of many columns or long meanings needs is in plain view, and the rest is folded away. */
export function Options({ session, list, cards }: Props): JSX.Element {
  const { draft } = session;
  const { choices, file } = draft;
  const choose = (changes: Choices): void => session.change({ choices: { ...choices, ...changes } });
  const rows = list?.table.rows ?? [];
  const width = Math.min(LIMITS.listColumns, rows.reduce((most, row) => Math.max(most, row.length), 0));
  const languages = draft.languages ?? guessLanguages(cards);

  function columnField(side: Side, { columns, layout }: List): JSX.Element {
    const options = range(0, width - 1);
    function describe(column: number | null): string {
      if (column === null) return t.noColumn;
      const example = rows.slice(layout.start, layout.start + 20).find((row) => row[column])?.[column] ?? "";
      return `${column + 1}: ${[...example.slice(0, 99)].slice(0, EXAMPLE_LENGTH).join("")}`;
    }
    function pick(column: number | null): void {
      const [front, back] = SIDES.map((other) => other === side ? column : columns[other]);
      const swapped = choices.swapped && back !== null && columns.back !== null;
      const picked = swapped ? { front: back, back: front } : { front: front!, back, swapped };
      choose(picked);
    }
    return (
      <SelectField<number | null>
        key={side}
        label={t.columnOf[side]}
        value={columns[side]}
        options={side === "back" ? [...options, null] : options}
        describe={describe}
        onPick={pick}
      />
    );
  }

  const columnFields = list && width > 1 && SIDES.map((side) => columnField(side, list));
  return (
    <section class="card stack deck-options">
      <div class="deck-fields">
        {file && file.sheets.length > 1 && (
          <SelectField
            label={t.sheet}
            value={file.sheet}
            options={[...file.sheets.keys()]}
            describe={(sheet) => file.sheets[sheet].name}
            onPick={(sheet) => session.changeUndoably(withList(file.sheets[sheet].text, { ...file, sheet }))}
          />
        )}
        {width > 2 && columnFields}
      </div>
      {cards.some(({ back }) => back) && (
        <Button
          icon="shuffle"
          onClick={() => session.change(swapSides(draft))}
        >
          {t.swapSides}
        </Button>
      )}
      {width > 1 && (
        <Switch
          label={t.firstMeaningOnly}
          on={choices.firstMeaning ?? false}
          onChange={(firstMeaning) => choose({ firstMeaning })}
        />
      )}
      {(list?.table.unfolded || choices.unfold === false) && (
        <Switch
          label={t.severalCardsALine}
          on={choices.unfold ?? true}
          onChange={(unfold) => choose({ unfold, front: undefined, back: undefined })}
        />
      )}
      <details>
        <summary>{t.moreDeckOptions}</summary>
        <div class="stack">
          {list && width > 0 && (
            <>
              <Switch label={t.hasHeader} on={list.layout.header} onChange={(header) => choose({ header })} />
              <div class="deck-fields">
                <NumberField
                  label={t.fromRow}
                  value={choices.from}
                  usual={1}
                  onChange={(from) => choose({ from })}
                />
                <NumberField
                  label={t.toRow}
                  value={choices.to}
                  usual={rows.length}
                  onChange={(to) => choose({ to })}
                />
                {width === 2 && columnFields}
                <SelectField
                  label={t.separator}
                  value={list.table.separator}
                  options={SEPARATORS}
                  describe={(separator) => t.separators[separator]}
                  onPick={(separator) => choose({ separator, front: undefined, back: undefined })}
                />
              </div>
            </>
          )}
          <div class="deck-fields">
            {SIDES.map((side) => (
              <SelectField<string | undefined>
                key={side}
                label={t.languageOf[side]}
                value={languages[side]}
                options={[undefined, ...VOICES, PINYIN]}
                describe={describeLanguage}
                onPick={(tag) => session.change({ languages: { ...languages, [side]: tag } })}
              />
            ))}
          </div>
        </div>
      </details>
    </section>
  );
}

function describeLanguage(tag: string | undefined): string {
  return !tag ? t.noLanguage : tag === PINYIN ? t.pinyin : languageName(tag);
}
