// What the player is called until they type a name.
import { mixSeed } from "../../../game/core/random.ts";
import { t } from "../../core/language.ts";
import { type LocalPlayer, me } from "../../core/storage/players.ts";

/** The name that the player typed, or a friendly one that stays the same on this device. */
export function ownName({ name, device }: LocalPlayer = me()): string {
  return name ?? friendlyName(device);
}

export function friendlyName(seed: string): string {
  const from = (words: string[], salt: number): string => words[mixSeed(seed, salt) % words.length];
  return t.friendlyName(from(t.nameMoods, 1), from(t.nameThings, 2));
}
