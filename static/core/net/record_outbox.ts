// Runs on their way to the leaderboard. Each stays on the device until the host has taken it or refused it for good.
import { computed } from "@preact/signals";
import * as v from "valibot";
import type { SenderRefusal } from "../../../game/host/api.ts";
import { union } from "../../../game/players/merge.ts";
import { playerValue } from "../../../game/players/value.ts";
import {
  judgeSubmission,
  type PlacedRecord,
  type Submission,
  SubmissionSchema,
} from "../../../game/records/record.ts";
import { PlayerStored } from "../storage/player_stored.ts";
import { findLocal, type LocalPlayer, localPlayers } from "../storage/players.ts";
import { noteRecord } from "../storage/progress.ts";
import { askAsPlayer, type Failure, isPassing } from "./api.ts";

/** Each device has its own. A run that was entered already is refused as a repeat, and goes. */
export const waitingRecords = new PlayerStored(
  playerValue("waiting-records", v.array(SubmissionSchema), [], (mine, theirs) => union(mine, theirs, keyOf)),
  "local",
);

/** `later-try`: the player began another try at that day's board first. */
export type Delivery =
  | { record: PlacedRecord }
  | { refused: Failure["refused"] | "later-try" | "signed-out"; waits: boolean };
type Answer =
  | { record: PlacedRecord }
  | (Failure & { record?: PlacedRecord; isLaterTry?: boolean })
  | { refused: SenderRefusal };

/** These pass, and would meet every other run too. */
const HOSTS_TROUBLES = ["no-host", "not-kept", "too-many-requests"];
/** The wait before the next try doubles from the first to the longest, in milliseconds. */
const FIRST_WAIT = 2000;
const LONGEST_WAIT = 30_000;

const inFlight = new Map<string, Promise<Delivery>>();
const senders = new Map<string, (delivery: Delivery) => void>();
let wait = FIRST_WAIT;
let nextTry: ReturnType<typeof setTimeout> | undefined;

/** Changes when the host gets to know a player, or lets one in again. */
const signedIn = computed(() =>
  localPlayers.value.filter(isSignedIn).map(({ token }) => token).sort().join()
);
signedIn.subscribe(() => queueMicrotask(sendWaitingRecords));

/** `tell` hears of each attempt, until one is final. */
export function submitRecord(
  run: Omit<Submission, "device">,
  { device, slot }: LocalPlayer,
  tell: (delivery: Delivery) => void,
): void {
  const submission = { ...run, device };
  waitingRecords.update((all) => [...without(all, submission), submission], slot);
  senders.set(`${slot}/${keyOf(submission)}`, tell);
  if (isSignedIn(findLocal(slot))) return void deliver(submission, slot);
  // A new player is usually on the host within a moment, and then there is no wait to tell of.
  setTimeout(() => isSignedIn(findLocal(slot)) || tell({ refused: "no-host", waits: true }), FIRST_WAIT);
}

export async function sendWaitingRecords(): Promise<void> {
  for (const { slot } of localPlayers.peek()) {
    for (const submission of waitingRecords.of(slot).peek()) {
      if (!isSignedIn(findLocal(slot))) break;
      const delivery = await deliver(submission, slot);
      // Any other trouble may be this one run's or player's, and must not hold up the rest.
      if ("refused" in delivery && HOSTS_TROUBLES.includes(delivery.refused)) return;
    }
  }
}

/** A run that went out under any other token would be filed under nobody. */
function isSignedIn(player: LocalPlayer | undefined): boolean {
  return Boolean(player?.id && !player.isSignedOut);
}

function deliver(submission: Submission, slot: string): Promise<Delivery> {
  const key = `${slot}/${keyOf(submission)}`;
  const attempt = async (): Promise<Delivery> => {
    const { id, token } = findLocal(slot)!;
    const answer = await askAsPlayer<Answer>("POST", "records", { ...submission, player: id }, token);
    const delivery = readAnswer(answer, submission);
    inFlight.delete(key);
    senders.get(key)?.(delivery);
    if ("refused" in delivery && delivery.waits) {
      tryLater();
      return delivery;
    }
    senders.delete(key);
    wait = FIRST_WAIT;
    // A player who was deleted meanwhile must not get values again.
    if (!findLocal(slot)) return delivery;
    if ("record" in delivery) noteRecord(delivery.record, slot);
    waitingRecords.update((all) => without(all, submission), slot);
    return delivery;
  };
  if (!inFlight.has(key)) inFlight.set(key, attempt());
  return inFlight.get(key)!;
}

/**
 * The host refuses a repeat and names the record that it has. That is this very run if an earlier answer was lost,
 * and otherwise another try at the same board, whose place is not this run's.
 */
function readAnswer(answer: Answer, submission: Submission): Delivery {
  if (!("refused" in answer)) return { record: answer.record };
  if ("record" in answer && answer.record && isRecordOf(submission, answer.record)) {
    return { record: answer.record };
  }
  if ("isLaterTry" in answer && answer.isLaterTry) return { refused: "later-try", waits: false };
  const { refused } = answer;
  // The next sync finds out what became of the player, and then signs them out here, erases them or makes them again.
  if (refused === "signed-out" || refused === "player-deleted" || refused === "unknown-player") {
    return { refused: "signed-out", waits: true };
  }
  return { refused, waits: isPassing({ refused }) };
}

function isRecordOf(submission: Submission, { name, time, score, player }: PlacedRecord): boolean {
  // No two arcade runs have one seed, so a repeat is the same run.
  if (submission.arcade) return true;
  const own = judgeSubmission(submission);
  if ("refused" in own) return false;
  // A player's record bears the name that they have now.
  const isOwnName = own.name === name || localPlayers.peek().some(({ id }) => id === player);
  return isOwnName && own.time === time && own.score === score;
}

function tryLater(): void {
  nextTry ??= setTimeout(() => {
    nextTry = undefined;
    wait = Math.min(2 * wait, LONGEST_WAIT);
    sendWaitingRecords();
  }, wait);
}

function without(all: Submission[], submission: Submission): Submission[] {
  return all.filter((other) => keyOf(other) !== keyOf(submission));
}

function keyOf({ replay: { spec, log } }: Submission): string {
  return `${spec.setup.puzzle}/${spec.seed}/${log[log.length - 1]?.at}`;
}
