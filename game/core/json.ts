// Reads JSON that comes from outside the program.
import * as v from "valibot";

/** Null for anything that is not JSON of this schema. */
export function readJson<Schema extends v.GenericSchema>(
  schema: Schema,
  text: string,
): v.InferOutput<Schema> | null {
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch {
    return null;
  }
  const result = v.safeParse(schema, value, { abortEarly: true });
  return result.success ? result.output : null;
}

export const CountSchema = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
/** Whole numbers from `least` to `most`. */
export function between(least: number, most: number): v.GenericSchema<number> {
  return v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(most));
}

export const UlidSchema = v.pipe(v.string(), v.regex(/^[0-9A-HJKMNP-TV-Z]{26}$/));
/** 128 random bits in hexadecimal. */
export const SecretSchema = v.pipe(v.string(), v.regex(/^[0-9a-f]{32}$/));
