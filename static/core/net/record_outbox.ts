// Runs on their way to the leaderboard. Each stays on the device until the host has taken it or refused it for good.
import * as v from "valibot";
import { type PlacedRecord, type Submission, SubmissionSchema } from "../../../game/round/record.ts";
import { noteRecord } from "../storage/progress.ts";
import { Stored } from "../storage/stored.ts";
import { type Failure, post } from "./api.ts";

export const waitingRecords = new Stored("waiting-records", v.array(SubmissionSchema), []);

export type Delivery = { record: PlacedRecord } | (Failure & { waits: boolean });

const WORTH_RETRYING: Failure["refused"][] = ["no-host", "not-kept", "too-many-requests", "server-error"];
const inFlight = new Map<string, Promise<Delivery>>();
const senders = new Map<string, (delivery: Delivery) => void>();

/** `tell` hears of each try, until one is final. */
export function submitRecord(submission: Submission, tell: (delivery: Delivery) => void): void {
  waitingRecords.set([...without(submission), submission]);
  senders.set(keyOf(submission), tell);
  deliver(submission);
}

export async function sendWaitingRecords(): Promise<void> {
  for (const submission of waitingRecords.value) {
    const delivery = await deliver(submission);
    if ("refused" in delivery && delivery.waits) return;
  }
}

/** If another tab or a lost answer gets a run sent twice, the host names the record that it already has. */
function deliver(submission: Submission): Promise<Delivery> {
  const key = keyOf(submission);
  const send = async (): Promise<Delivery> => {
    const answer = await post<{ record: PlacedRecord }>("records", submission);
    inFlight.delete(key);
    const delivery: Delivery = "record" in answer
      ? { record: answer.record }
      : { refused: answer.refused, waits: WORTH_RETRYING.includes(answer.refused) };
    if ("record" in delivery) noteRecord(delivery.record);
    senders.get(key)?.(delivery);
    if ("record" in delivery || !delivery.waits) {
      waitingRecords.set(without(submission));
      senders.delete(key);
    }
    return delivery;
  };
  if (!inFlight.has(key)) inFlight.set(key, send());
  return inFlight.get(key)!;
}

function without(submission: Submission): Submission[] {
  return waitingRecords.value.filter((other) => keyOf(other) !== keyOf(submission));
}

function keyOf({ replay }: Submission): string {
  return `${replay.spec.setup.puzzle}/${replay.spec.seed}`;
}
