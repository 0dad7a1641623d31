// Turns the stores' values into bytes and back, and brings those of older formats up to date.
import { type Format, upgrade } from "../../game/core/formats.ts";
import type { Key } from "./byte_store.ts";

const encoder = new TextEncoder();
const decoder = new TextDecoder();

export function encode(value: unknown): Uint8Array {
  return encoder.encode(JSON.stringify(value));
}

export function decode<T>(bytes: Uint8Array): T {
  return JSON.parse(decoder.decode(bytes));
}

/** A stored value in today's version of its format. Null if a newer release wrote it; throws if it is unreadable. */
export function decodeStored<T extends { v: number }>(format: Format, bytes: Uint8Array): T | null {
  return upgradeStored(format, decode(bytes));
}

export function upgradeStored<T extends { v: number }>(format: Format, value: unknown): T | null {
  const current = upgrade<T>(format, value);
  if (!("refused" in current)) return current;
  if (current.refused === "newer") return null;
  throw new Error(`A stored ${format} has no version.`);
}

/** Throws unless a value names the key that it is stored under. At the start, that has it mended. */
export function expectOwnKey([prefix, ...rest]: Key, ...named: unknown[]): void {
  if (rest.some((part, i) => part !== named[i])) throw new Error(`A stored ${prefix} doesn't match its key.`);
}
