// Reads JSON that comes from outside the program.
import * as v from "valibot";
import { LIMITS } from "./limits.ts";

const [QUOTE, COMMA, BACKSLASH, OPEN, CLOSE] = Array.from('",\\{}', (sign) => sign.charCodeAt(0));
/** The bit that turns a square bracket into a curly one. */
const CURLY = 0x20;

/** Null for anything that is not JSON of this schema, and for a text too deep or too full to be parsed cheaply. */
export function readJson<Schema extends v.GenericSchema>(
  schema: Schema,
  text: string,
  mostValues: number = LIMITS.jsonValues,
): v.InferOutput<Schema> | null {
  if (!fitsShape(text, mostValues)) return null;
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch {
    return null;
  }
  const result = v.safeParse(schema, value, { abortEarly: true });
  return result.success ? result.output : null;
}

/** Counts without building anything. Each comma and each opening bracket outside a string counts as one value. */
function fitsShape(text: string, mostValues: number): boolean {
  for (let at = 0, depth = 0, values = 0; at < text.length; at++) {
    const code = text.charCodeAt(at);
    if (code === QUOTE) at = endOfString(text, at + 1);
    else if (code === COMMA) values++;
    else if ((code | CURLY) === OPEN) depth++, values++;
    else if ((code | CURLY) === CLOSE) depth--;
    if (depth > LIMITS.jsonDepth || values > mostValues) return false;
  }
  return true;
}

/** Most strings end at the next quote, which is far quicker to search for than to walk to. */
function endOfString(text: string, at: number): number {
  const quote = text.indexOf('"', at);
  if (quote < 0) return text.length;
  if (text.charCodeAt(quote - 1) !== BACKSLASH) return quote;
  for (let code; at < text.length && (code = text.charCodeAt(at)) !== QUOTE;) {
    at += code === BACKSLASH ? 2 : 1;
  }
  return at;
}

export const CountSchema = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
/** Whole numbers from `least` to `most`. */
export function between(least: number, most: number): v.GenericSchema<number> {
  return v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(most));
}

export const UlidSchema = v.pipe(v.string(), v.regex(/^[0-9A-HJKMNP-TV-Z]{26}$/));
/** 128 random bits in hexadecimal. */
export const SecretSchema = v.pipe(v.string(), v.regex(/^[0-9a-f]{32}$/));
