// Asks which sums to generate, and shows some as they will be.
import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { Card } from "../../../../game/decks/deck.ts";
import {
  countForTables,
  countSums,
  generateSums,
  LARGEST_NUMBER,
  type Operation,
  OPERATIONS,
  type SumsRecipe,
  TIMES_TABLES,
} from "../../../../game/decks/sums.ts";
import { LIMITS } from "../../../../game/core/limits.ts";
import { Button } from "../../../ui/button.tsx";
import { ChoiceGroup } from "../../../ui/choice.tsx";
import { Dialog } from "../../../ui/dialog.tsx";
import { FaceContent } from "../face_picture.tsx";
import { t } from "../../../core/language.ts";
import { NumberField, SelectField } from "./fields.tsx";

const USUAL: SumsRecipe = { operations: ["+", "−"], from: 1, to: 20, tables: [], tableEnd: 10, count: 30 };
const TABLE_ENDS = [9, 10, 12];
const EXAMPLES = 3;

type Props = { onCards(cards: Card[], name: string): void; onClose(): void };

export function SumsDialog({ onCards, onClose }: Props): JSX.Element {
  const [chosen, setChosen] = useState<Partial<SumsRecipe>>({});
  const [seed] = useState(Date.now);
  const given = Object.fromEntries(Object.entries(chosen).filter(([, value]) => value !== undefined));
  const usual = useMemo(
    () => ({ ...USUAL, count: countForTables({ ...USUAL, ...given }) ?? USUAL.count }),
    [chosen],
  );
  const recipe: SumsRecipe = { ...usual, ...given };
  const { operations, tables, to, count } = recipe;
  const multiplies = operations.some((operation) => "×÷".includes(operation));
  const usesTables = multiplies && tables.length > 0;
  const usesRange = !usesTables || operations.some((operation) => "+−".includes(operation));
  const isTooLarge = usesRange && to > LARGEST_NUMBER || count > LIMITS.deckCards;
  const cards = useMemo(() => isTooLarge ? [] : generateSums(recipe, seed), [chosen]);
  const possible = useMemo(() => countSums(recipe), [chosen]);
  const change = (changes: Partial<SumsRecipe>): void => setChosen({ ...chosen, ...changes });
  const number = (key: "from" | "to" | "count", label: string): JSX.Element => (
    <NumberField
      label={label}
      value={chosen[key]}
      usual={usual[key]}
      onChange={(value) => change({ [key]: value })}
    />
  );
  const name = t.sumsName(operations.join(" "), usesRange ? to : null, usesTables ? tables.join(", ") : "");

  return (
    <Dialog title={t.addSums} onClose={onClose}>
      <Toggles<Operation>
        legend={t.operations}
        all={OPERATIONS}
        on={operations}
        onChange={(operations) => change({ operations })}
      />
      {multiplies && (
        <Toggles
          legend={t.timesTables}
          all={TIMES_TABLES}
          on={tables}
          onChange={(tables) => change({ tables })}
        />
      )}
      <div class="deck-fields">
        {usesRange && number("from", t.totalsFrom)}
        {usesRange && number("to", t.totalsTo)}
        {usesTables && (
          <SelectField
            label={t.tableEnd}
            value={recipe.tableEnd}
            options={TABLE_ENDS}
            describe={(end) => `× ${end}`}
            onPick={(tableEnd) => change({ tableEnd })}
          />
        )}
        {number("count", t.sumsWanted)}
      </div>
      {cards.length === 0
        ? <p class="problem" role="alert">{isTooLarge ? t.sumsTooLarge(LARGEST_NUMBER) : t.noSums}</p>
        : (
          <p class="note sum-examples numeral">
            {cards.slice(0, EXAMPLES).map(({ front, back }, index) => (
              <span key={index}>
                <FaceContent face={front} /> = <FaceContent face={back!} />
              </span>
            ))}
          </p>
        )}
      {cards.length > 0 && <p class="muted" role="status">{t.sumsOf(cards.length, possible)}</p>}
      <Button look="primary" icon="plus" disabled={cards.length === 0} onClick={() => onCards(cards, name)}>
        {t.addCardsN(cards.length)}
      </Button>
    </Dialog>
  );
}

type TogglesProps<T> = { legend: string; all: readonly T[]; on: T[]; onChange(on: T[]): void };

function Toggles<T extends string | number>({ legend, all, on, onChange }: TogglesProps<T>): JSX.Element {
  return (
    <ChoiceGroup legend={legend} layout="row">
      {all.map((item) => (
        <label key={item} class="choice sum-toggle">
          <input
            class="overlaid"
            type="checkbox"
            checked={on.includes(item)}
            onChange={() => onChange(all.filter((other) => on.includes(other) !== (other === item)))}
          />
          <span class="choice-face">{item}</span>
        </label>
      ))}
    </ChoiceGroup>
  );
}
