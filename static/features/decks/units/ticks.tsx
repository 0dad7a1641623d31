// The ticks with which a game's units are chosen. With none of them ticked, the whole deck is.
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { Card } from "../../../../game/decks/deck.ts";
import { unitsNamed, unitsOf } from "../../../../game/decks/units.ts";
import { t } from "../../../core/language.ts";
import { Icon } from "../../../ui/icon.tsx";

type Props = { cards: Card[]; ticked: string[]; onChange(ticked: string[]): void };

export function UnitTicks({ cards, ticked, onChange }: Props): JSX.Element | null {
  const units = useMemo(() => unitsOf(cards), [cards]);
  if (units.length === 0) return null;
  const chosen = unitsNamed(units, ticked);
  return (
    <fieldset class="unit-ticks">
      <legend>{t.unitsToPlay}</legend>
      <div class="choices">
        <Tick name={t.wholeDeck} size={cards.length} isOn={chosen.length === 0} onTap={() => onChange([])} />
        {units.map((unit) => (
          <Tick
            key={unit.name}
            name={unit.name}
            size={unit.cards.length}
            isOn={chosen.includes(unit)}
            onTap={() =>
              onChange(
                units.filter((each) => chosen.includes(each) !== (each === unit)).map(({ name }) => name),
              )}
          />
        ))}
      </div>
    </fieldset>
  );
}

type TickProps = { name: string; size: number; isOn: boolean; onTap(): void };

function Tick({ name, size, isOn, onTap }: TickProps): JSX.Element {
  return (
    <label class="choice">
      <input class="overlaid" type="checkbox" aria-label={name} checked={isOn} onChange={onTap} />
      <span class="choice-face">
        <span class="tick">{isOn && <Icon name="check" />}</span>
        <bdi>{name}</bdi> <small>{`(${size})`}</small>
      </span>
    </label>
  );
}
