// What the player is called until, and after, they type a name.
import { mixSeed } from "../../../game/random.ts";
import { t } from "../wording/mod.ts";
import { me } from "./players.ts";

/** The name that the player typed, or a friendly one that stays the same on this device. */
export function ownName(): string {
  return me().name ?? friendlyName(me().device);
}

export function friendlyName(seed: string): string {
  const from = (words: string[], salt: number): string => words[mixSeed(seed, salt) % words.length];
  return t.friendlyName(from(t.nameMoods, 1), from(t.nameThings, 2));
}
