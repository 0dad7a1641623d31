// What a feature says of a value that belongs to a player, such as their stars. `game/value_list.ts` lists them all.
import type * as v from "valibot";

/** What the page and the host both need. */
export type PlayerValue<T> = {
  name: string;
  schema: v.GenericSchema<unknown, T>;
  empty: T;
  /** It must lose nothing of either side, and be harmless to repeat. */
  merge(mine: T, theirs: T): T;
};

/** What the host knows while it judges a tapped device's copy. */
export type Judging = {
  /** In milliseconds since 1970. */
  now: number;
  /** Another of the player's values, as the host has it. */
  keptOf<Other>(value: PlayerValue<Other>): Other;
};

/** A line of the list. */
export type ListedValue<T> = PlayerValue<T> & {
  /**
   * What `kept` becomes when a tapped device sends its copy: all that was kept, with whatever `sent` adds. Null if
   * there is no room for that. It is needed where `merge` lets one side delete, overwrite or crowd out the other.
   */
  add?(kept: T, sent: T, judging: Judging): T | null;
};

/** Takes the value's type from its schema. */
export function playerValue<T>(
  name: string,
  schema: v.GenericSchema<unknown, T>,
  empty: NoInfer<T>,
  merge: (mine: NoInfer<T>, theirs: NoInfer<T>) => NoInfer<T>,
): PlayerValue<T> {
  return { name, schema, empty, merge };
}

/** How far a device's clock may run ahead of the host's, in milliseconds. */
export const CLOCK_SLACK = 86_400_000;

/** A time far in the future would beat every later edit, so it counts as now. */
export function notAhead<T extends { at: number }>(edit: T, now: number): T {
  return edit.at > now + CLOCK_SLACK ? { ...edit, at: now } : edit;
}

/** Whether two values are equal as JSON, in whatever order their keys are. */
export function isSameJson(a: unknown, b: unknown): boolean {
  const inOrder = (_: string, part: unknown): unknown =>
    part && typeof part === "object" && !Array.isArray(part)
      ? Object.fromEntries(Object.entries(part).sort(([x], [y]) => x < y ? -1 : 1))
      : part;
  return JSON.stringify(a, inOrder) === JSON.stringify(b, inOrder);
}
