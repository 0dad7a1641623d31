// The editor's units: their names, each of which can be changed, and the choice of one for a card.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { LIMITS } from "../../../../game/core/limits.ts";
import { readText } from "../../../../game/core/text.ts";
import { type Unit, unitsNamed } from "../../../../game/decks/units.ts";
import { t } from "../../../core/language.ts";
import { Button } from "../../../ui/button.tsx";
import { Dialog } from "../../../ui/dialog.tsx";
import { explain } from "../requests.ts";

export function UnitNames(
  { units, onRename }: { units: Unit[]; onRename(from: string, to: string): void },
): JSX.Element {
  const [renaming, setRenaming] = useState<string | null>(null);
  return (
    <div class="unit-names" role="group" aria-label={t.unitsInDeck}>
      {units.map(({ name, cards }) => (
        <Button
          key={name}
          icon="edit"
          detail={t.cardsN(cards.length)}
          onClick={() => setRenaming(name)}
        >
          <span class="unseen">{`${t.renameUnit} `}</span>
          <bdi>{name}</bdi>
        </Button>
      ))}
      {renaming !== null && (
        <NameDialog
          title={t.renameUnit}
          name={renaming}
          onName={(name) => onRename(renaming, name)}
          onClose={() => setRenaming(null)}
        />
      )}
    </div>
  );
}

type SelectProps = { units: Unit[]; row: number; unit?: string; onMove(unit?: string): void };

const [NONE, NEW] = [-1, -2];

export function UnitSelect({ units, row, unit, onMove }: SelectProps): JSX.Element {
  const [isNaming, setNaming] = useState(false);
  const place = unit
    ? units.indexOf(units.find(({ name }) => name === unit) ?? unitsNamed(units, [unit])[0])
    : NONE;
  return (
    <>
      <select
        aria-label={t.unitOfRow(row)}
        value={isNaming ? NEW : place}
        onChange={({ currentTarget }) => {
          const picked = Number(currentTarget.value);
          if (picked === NEW) setNaming(true);
          else onMove(units[picked]?.name);
        }}
      >
        {units.map(({ name }, index) => <option key={name} value={index}>{name}</option>)}
        <option value={NONE}>{t.noUnit}</option>
        <option value={NEW}>{`${t.newUnit}…`}</option>
      </select>
      {isNaming && <NameDialog title={t.newUnit} name="" onName={onMove} onClose={() => setNaming(false)} />}
    </>
  );
}

type NameProps = { title: string; name: string; onName(name: string): void; onClose(): void };

function NameDialog({ title, name, onName, onClose }: NameProps): JSX.Element {
  const [typed, setTyped] = useState(name);
  const read = readText(typed, LIMITS.unitLength, "unit-too-long");
  function finish(): void {
    if ("refused" in read) return;
    onName(read.text);
    onClose();
  }
  return (
    <Dialog title={title} onClose={onClose}>
      <label class="deck-field">
        <span>{t.unitName}</span>
        <input
          type="text"
          dir="auto"
          autoComplete="off"
          value={typed}
          onInput={({ currentTarget }) => setTyped(currentTarget.value)}
          onKeyDown={(event) => {
            if (event.key !== "Enter" || event.isComposing) return;
            event.preventDefault();
            finish();
          }}
        />
      </label>
      {"refused" in read && read.refused === "unit-too-long" && (
        <p class="problem" role="alert">{explain(read.refused)}</p>
      )}
      <Button look="jade" disabled={"refused" in read} onClick={finish}>{t.done}</Button>
    </Dialog>
  );
}
