// Finds a name in a long list of players, and shows what it finds a part at a time.
import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { nameFinder } from "../../../game/players/name_finder.ts";
import { language } from "../../core/language.ts";

type Named = { name: string };

type NameSearch<T> = {
  field: JSX.Element;
  typed: string;
  found: T[];
  /** How many of those found are to be drawn. Thousands of rows would make each letter of a search slow. */
  most: number;
  showMore(): void;
  clear(): void;
};

export function useNameSearch<T extends Named>(players: T[], label: string, atOnce: number): NameSearch<T> {
  const [{ typed, most }, setSearch] = useState({ typed: "", most: atOnce });
  const find = useMemo(() => nameFinder(players), [players]);
  const type = (typed: string): void => setSearch({ typed, most: atOnce });
  return {
    field: <NameField label={label} typed={typed} onType={type} />,
    typed,
    found: find(typed),
    most,
    showMore: () => setSearch({ typed, most: most + atOnce }),
    clear: () => type(""),
  };
}

type FieldProps = { label: string; typed: string; onType(typed: string): void };

export function NameField({ label, typed, onType }: FieldProps): JSX.Element {
  return (
    <input
      type="text"
      aria-label={label}
      placeholder={label}
      autoComplete="off"
      enterKeyHint="search"
      value={typed}
      onInput={({ currentTarget }) => onType(currentTarget.value)}
    />
  );
}

/** As the player's language orders names, with "Pupil 2" before "Pupil 10". */
export function sortedByName<T extends Named>(players: T[]): T[] {
  const { compare } = new Intl.Collator(language.value, { numeric: true });
  return [...players].sort((a, b) => compare(a.name, b.name));
}
