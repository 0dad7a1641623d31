// A row of things that are kept, of which one tap chooses one.
import type { JSX } from "preact";
import { Choice } from "../../../ui/choice.tsx";

export type Kept = { key: string; name: string; detail: string };
type Props = { label: string; items: Kept[]; chosen?: string; onPick(key: string): void };

export function Shelf({ label, items, chosen, onPick }: Props): JSX.Element | null {
  if (items.length === 0) return null;
  return (
    <fieldset class="lesson-shelf">
      <legend>{label}</legend>
      <div class="choices">
        {items.map(({ key, name, detail }) => (
          <Choice
            key={key}
            group={label}
            checked={key === chosen}
            onPick={() => onPick(key)}
          >
            <bdi>{name}</bdi> <small>{detail}</small>
          </Choice>
        ))}
      </div>
    </fieldset>
  );
}
