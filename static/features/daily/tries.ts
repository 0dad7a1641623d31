// Each player's first try at each day's board, as this device knows it. The host ranks by the same tries.
import { DAILY_TRIES, mergeTries, precedes, type Try } from "../../../game/daily/tries.ts";
import { hostNow } from "../../core/net/host_clock.ts";
import { PlayerStored } from "../../core/storage/player_stored.ts";
import { noteDayTried } from "../../core/storage/progress.ts";

export const dailyTries = new PlayerStored(DAILY_TRIES);

/** Whatever reads it follows its changes. */
export function firstTry(slot: string, day: string): Try | undefined {
  return dailyTries.of(slot).value[day];
}

/** Whether the player is known to have begun another try before this one. */
export function isLaterTry(slot: string, day: string, own: Try): boolean {
  const first = firstTry(slot, day);
  return first !== undefined && precedes(first, own);
}

/** A try that is carried on, here or on another device, keeps the time at which it began. */
export function beginTry(slot: string, day: string, id: string): Try {
  dailyTries.of(slot).refresh();
  const first = firstTry(slot, day);
  return noteTry(slot, day, { id, at: first?.id === id ? first.at : nowAfter(first) });
}

export function endTry(slot: string, day: string, own: Try): Required<Try> {
  const first = firstTry(slot, day);
  return noteTry(slot, day, { ...own, endedAt: own.endedAt ?? nowAfter(first) });
}

/** Counts a try as one of this player's. */
export function noteTry<T extends Try>(slot: string, day: string, own: T): T {
  dailyTries.update((all) => mergeTries(all, { [day]: own }), slot);
  noteDayTried(day, slot);
  return own;
}

/** What happens now comes after a try that is already known, even if a clock has been set back. */
function nowAfter(known: Try | undefined): number {
  return Math.max(Math.round(hostNow()), known ? (known.endedAt ?? known.at) + 1 : 0);
}
