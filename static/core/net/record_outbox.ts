// Runs on their way to the leaderboard. Each stays on the device until the host has taken it or refused it for good.
import * as v from "valibot";
import { union } from "../../../game/players/merge.ts";
import { playerValue } from "../../../game/players/value.ts";
import {
  judgeSubmission,
  type PlacedRecord,
  type Submission,
  SubmissionSchema,
} from "../../../game/records/record.ts";
import { PlayerStored } from "../storage/player_stored.ts";
import { type LocalPlayer, localPlayers } from "../storage/players.ts";
import { noteRecord } from "../storage/progress.ts";
import { askAsPlayer, type Failure } from "./api.ts";

/** Each device has its own. A run that was entered already is refused as a repeat, and goes. */
export const waitingRecords = new PlayerStored(
  playerValue("waiting-records", v.array(SubmissionSchema), [], (mine, theirs) => union(mine, theirs, keyOf)),
  "local",
);

export type Delivery = { record: PlacedRecord } | (Failure & { waits: boolean });

const WORTH_RETRYING: Failure["refused"][] = ["no-host", "not-kept", "too-many-requests", "server-error"];
/** The wait before the next try doubles from the first to the longest, in milliseconds. */
const FIRST_WAIT = 2000;
const LONGEST_WAIT = 30_000;

const inFlight = new Map<string, Promise<Delivery>>();
const senders = new Map<string, (delivery: Delivery) => void>();
let wait = FIRST_WAIT;
let nextTry: ReturnType<typeof setTimeout> | undefined;

/** `tell` hears of each try, until one is final. */
export function submitRecord(
  run: Omit<Submission, "device">,
  player: LocalPlayer,
  tell: (delivery: Delivery) => void,
): void {
  const submission = { ...run, device: player.device };
  waitingRecords.update((all) => [...without(all, submission), submission], player.slot);
  senders.set(keyOf(submission), tell);
  deliver(submission, player);
}

export async function sendWaitingRecords(): Promise<void> {
  for (const player of localPlayers.peek()) {
    for (const submission of waitingRecords.of(player.slot).peek()) {
      const delivery = await deliver(submission, player);
      // An error may be this one run's, and must not hold up the others.
      if ("refused" in delivery && delivery.waits && delivery.refused !== "server-error") return;
    }
  }
}

function deliver(submission: Submission, { slot, token }: LocalPlayer): Promise<Delivery> {
  const key = keyOf(submission);
  const send = async (): Promise<Delivery> => {
    const answer = await askAsPlayer<{ record: PlacedRecord }>("POST", "records", submission, token);
    inFlight.delete(key);
    const delivery: Delivery = readAnswer(answer, submission);
    if ("record" in delivery) noteRecord(delivery.record, slot);
    senders.get(key)?.(delivery);
    if ("record" in delivery || !delivery.waits) {
      waitingRecords.update((all) => without(all, submission), slot);
      senders.delete(key);
      wait = FIRST_WAIT;
    } else tryLater();
    return delivery;
  };
  if (!inFlight.has(key)) inFlight.set(key, send());
  return inFlight.get(key)!;
}

/**
 * The host refuses a repeat and names the record that it has. That is this very run if an earlier answer was lost,
 * and otherwise another try at the same board, whose place is not this run's.
 */
function readAnswer(
  answer: { record: PlacedRecord } | (Failure & { record?: PlacedRecord }),
  submission: Submission,
): Delivery {
  if (!("refused" in answer)) return { record: answer.record };
  const { refused, record } = answer;
  return record && isRecordOf(submission, record)
    ? { record }
    : { refused, waits: WORTH_RETRYING.includes(refused) };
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
