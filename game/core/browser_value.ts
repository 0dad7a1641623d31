// The text under which a browser keeps a value. The host holds a player's values as the same text, and reads it alike.
import * as v from "valibot";
import { upgrade, versionOf } from "./formats.ts";
import { readJson } from "./json.ts";
import { LIMITS } from "./limits.ts";

export function formatValue(data: unknown): string {
  return JSON.stringify({ v: versionOf("browser"), data });
}

/** Reads as much as can be read, and takes the rest from `fallback`. Null if a newer version wrote the text. */
export function parseValue<T>(
  schema: v.GenericSchema<unknown, T>,
  fallback: T,
  text: string,
): { value: T; isWhole: boolean } | null {
  const stored = upgrade<{ v: number; data: unknown }>("browser", readJson(v.unknown(), text));
  if ("refused" in stored) return stored.refused === "newer" ? null : { value: fallback, isWhole: false };
  const read = v.safeParse(schema, stored.data, { abortEarly: true });
  return {
    value: read.success ? read.output : salvage(schema, fallback, stored.data),
    isWhole: read.success,
  };
}

/** The items of a list, or the fields of an object, that can still be read. */
function salvage<T>(schema: v.GenericSchema<unknown, T>, fallback: T, data: unknown): T {
  const fits = (value: unknown): boolean => v.is(schema, value);
  if (typeof data !== "object" || data === null) return fallback;
  if ((Array.isArray(data) ? data : Object.keys(data)).length > LIMITS.salvagedEntries) return fallback;
  const fields = Object.entries(data);
  const rest = Array.isArray(data) ? data.filter((item) => fits([item])) : {
    ...fallback,
    ...Object.fromEntries(fields.filter(([name, field]) => fits({ ...fallback, [name]: field }))),
  };
  return fits(rest) ? v.parse(schema, rest) : fallback;
}
