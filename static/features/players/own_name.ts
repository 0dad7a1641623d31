// What the player is called until they type a name, and whom a typed name stands for.
import { mixSeed } from "../../../game/core/random.ts";
import { t } from "../../core/language.ts";
import { findNamed, isBehindPin, type LocalPlayer, me } from "../../core/storage/players.ts";
import { giveName } from "./naming.ts";

/** The name that the player typed, or a friendly one that stays the same on this device. */
export function ownName(): string {
  return me().name ?? friendlyName(me().device);
}

/**
 * The player who gets a result or a seat when this name is typed on it. People take turns by typing names, so the
 * current player is renamed only if they never chose one. Otherwise it is another player of this device, or a new one.
 */
export function playerNamed(name: string): LocalPlayer {
  if (isBehindPin(name)) return me();
  return findNamed(name) ?? giveName(name);
}

export function friendlyName(seed: string): string {
  const from = (words: string[], salt: number): string => words[mixSeed(seed, salt) % words.length];
  return t.friendlyName(from(t.nameMoods, 1), from(t.nameThings, 2));
}
