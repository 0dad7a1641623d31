// Choices and switches. They are real radio buttons and check boxes, so keyboards and screen readers know them.
import type { ComponentChildren, JSX } from "preact";

type GroupProps = {
  legend: string;
  /** The name of the present choice, where the choices are only pictures. */
  current?: string;
  layout: "row" | "levels" | "icons" | "pictures" | "cards";
  children: ComponentChildren;
};

export function ChoiceGroup({ legend, current, layout, children }: GroupProps): JSX.Element {
  return (
    <fieldset>
      <legend>{legend}{current && <span class="current">{` ${current}`}</span>}</legend>
      <div class={`choices choices-${layout}`}>{children}</div>
    </fieldset>
  );
}

type Props = { group: string; label?: string; checked: boolean; onPick(): void; children: ComponentChildren };

export function Choice({ group, label, checked, onPick, children }: Props): JSX.Element {
  return (
    <label class="choice" title={label}>
      <input
        class="overlaid"
        type="radio"
        name={group}
        aria-label={label}
        checked={checked}
        onChange={onPick}
      />
      <span class="choice-face">{children}</span>
    </label>
  );
}

export function Switch(
  { label, on, onChange }: { label: string; on: boolean; onChange(on: boolean): void },
): JSX.Element {
  return (
    <label class="switch">
      {label}
      <input
        class="overlaid"
        type="checkbox"
        role="switch"
        checked={on}
        onChange={({ currentTarget }) => onChange(currentTarget.checked)}
      />
      <span class="switch-track" />
    </label>
  );
}
