// Keeps the browser's players in step with the host: soon after a change, on each new screen, and after an outage.
import { effect, signal } from "@preact/signals";
import { LIMITS } from "../../../game/core/limits.ts";
import type { Synced } from "../../../game/players/copies.ts";
import type { OwnPlayer, PlayerRefused } from "../../../game/players/player.ts";
import { Queue } from "../../../game/core/queue.ts";
import { IS_COPY } from "../built_in.ts";
import { visit } from "../navigation/history.ts";
import {
  copyValues,
  eraseValues,
  lastChange,
  receiveCopies,
  reportValues,
} from "../storage/player_stored.ts";
import {
  adopt,
  changeLocal,
  currentSlot,
  findLocal,
  type LocalPlayer,
  localPlayers,
  retire,
} from "../storage/players.ts";
import { progress } from "../storage/progress.ts";
import { askAsPlayer, isPassing } from "./api.ts";
import { followHost, type Footing, isAsAsked, putPlayer } from "./player_news.ts";
import { sendWaitingRecords } from "./record_outbox.ts";

/** Every move changes the saves, so those wait longer. In milliseconds. */
const SOON = 200;
const SAVES_PAUSE = 3000;
const RETRY = 10_000;
/** How long the values of a player who isn't playing may go unasked for. A class's tablet holds many players. */
const RESTING = 600_000;
/** Sending, and sending what was merged. */
const MOST_ROUNDS = 3;
const OWNER_IS_OUT = ["signed-out", "unknown-player"];

/** A room in which the host was holding a seat for the player at the latest sync. */
export const heldSeat = signal<{ slot: string; room: string } | null>(null);

/** The slot of the player of whose values the host, at the latest sync, had no room for one. */
export const overLimit = signal<string | null>(null);

const syncs = new Queue();
/** When each slot's values were last compared with the host's. An outage clears it, as it may have been a restore. */
const comparedAt = new Map<string, number>();
let hasHeardHost = false;
let waiting: Promise<void> | null = null;
let planned: { timer: ReturnType<typeof setTimeout>; delay: number } | null = null;

export function startSyncing(): void {
  if (IS_COPY) return;
  lastChange.subscribe(({ name }) => name && plan(name === "saves" ? SAVES_PAUSE : SOON));
  effect(() => void (localPlayers.value.some(hasUntoldDetails) && syncPlayers()));
  visit.subscribe(() => queueMicrotask(syncPlayers));
  for (const type of ["visibilitychange", "pagehide", "online"]) addEventListener(type, syncPlayers);
}

/** Resolves when a sync that began after this call is over, whether or not it reached the host. */
export function syncPlayers(): Promise<void> {
  return waiting ??= syncs.run(async () => {
    waiting = null;
    clearTimeout(planned?.timer);
    planned = null;
    if (!await syncAll()) plan(RETRY);
  }).catch(console.error);
}

/** A sync that fetches this player's values, although they aren't playing yet. */
export function fetchPlayer(slot: string): Promise<void> {
  comparedAt.delete(slot);
  return syncPlayers();
}

function plan(delay: number): void {
  if (planned && planned.delay <= delay) return;
  clearTimeout(planned?.timer);
  planned = { timer: setTimeout(syncPlayers, delay), delay };
}

/** False, here and below, if it is worth trying again. */
async function syncAll(): Promise<boolean> {
  const [first, ...others] = localPlayers.peek();
  // A mere visitor needs only the host's time.
  if (hasHeardHost && first.name === null && others.length === 0) return true;
  // A page that is closing gets one request out, which had better be the one with the last moves.
  if (document.hidden) await exchangeValues(currentSlot.peek(), false);
  const footings = await followHost();
  if (!footings) {
    comparedAt.clear();
    return false;
  }
  hasHeardHost = true;
  let isDone = true;
  for (const [slot, footing] of footings) isDone = await syncPlayer(slot, footing) && isDone;
  for (const guest of localPlayers.peek()) isDone = await handOver(guest, footings) && isDone;
  sendWaitingRecords();
  return isDone;
}

async function syncPlayer(slot: string, footing: Footing): Promise<boolean> {
  if (footing === "out" || footing === "retry") return footing === "out";
  // A guest whose new name finds no room still has their values kept.
  const isTold = await tellDetails(slot);
  const isRested = Math.abs(Date.now() - (comparedAt.get(slot) ?? -Infinity)) > RESTING;
  return await exchangeValues(slot, slot === currentSlot.peek() || footing !== "accepted" || isRested) &&
    isTold;
}

function hasUntoldDetails({ id, name, edits, isSignedOut, givenTo }: LocalPlayer): boolean {
  return name !== null && (!id || edits !== undefined) && !isSignedOut && givenTo === undefined;
}

/** Makes the player on the host, or sends the changes to their name, avatar and mark. */
async function tellDetails(slot: string): Promise<boolean> {
  const local = findLocal(slot);
  if (!local || !hasUntoldDetails(local)) return true;
  const { id, name, avatar, needs, isGuest, edits } = local;
  const details = id
    ? { id, name: edits?.name, avatar: edits?.avatar, guest: edits?.name === undefined ? undefined : false }
    : { name, avatar, guest: isGuest === true, records: firstRecords() };
  const ifFree = !isGuest && !edits?.isNamesake;
  const answer = await putPlayer(local, { ...details, needs: id ? edits?.needs : needs, ifFree });
  const isUnchanged = JSON.stringify(findLocal(slot)?.edits) === JSON.stringify(edits);
  if (!("refused" in answer)) {
    if (isUnchanged) changeLocal(slot, { edits: undefined });
    if (isAsAsked(local)) adopt(slot, answer);
    return true;
  }
  if (answer.refused !== "name-taken" && answer.refused !== "needs-approval") return false;
  // The next sync puts back the name that the host has. Whoever had none is a guest until they say who they are.
  if (isUnchanged && answer.refused === "needs-approval") changeLocal(slot, { edits: undefined });
  else if (isUnchanged) {
    const hasRest = edits?.avatar !== undefined || edits?.needs !== undefined;
    const rest = hasRest ? { avatar: edits.avatar, needs: edits.needs } : undefined;
    changeLocal(slot, { takenName: name!, name: id ? name : null, edits: rest });
  }
  plan(SOON);
  return true;
}

/** Version 1.0.0 stored the records of everyone who shared a browser in what is now its first player's list. */
function firstRecords(): { id: string }[] {
  return progress.of("").peek().records.map(({ id }) => ({ id }));
}

/** Unless it `mustAsk`, there is a request only if there is something to send. */
async function exchangeValues(slot: string, mustAsk: boolean): Promise<boolean> {
  for (let round = 0; round < MOST_ROUNDS; round++) {
    const local = findLocal(slot);
    if (!local?.id || local.isSignedOut || local.givenTo !== undefined) return true;
    // A value that the host is sure to refuse would be sent again at every sync, and could hold up the others.
    const reports = reportValues(slot);
    const tooLarge = reports.filter(({ text = "" }) => text.length > LIMITS.playerValue);
    const values = reports.map((report) =>
      tooLarge.includes(report) ? { ...report, text: undefined } : report
    );
    if (!(mustAsk && round === 0) && values.every(({ text }) => text === undefined)) return true;
    const { id, token } = local;
    const answer = await askAsPlayer<Synced | PlayerRefused>("POST", "player/values", { id, values }, token);
    if ("refused" in answer || !isAsAsked(local)) return false;
    comparedAt.set(slot, Date.now());
    if (slot === currentSlot.peek()) {
      heldSeat.value = answer.room ? { slot, room: answer.room } : null;
      overLimit.value = tooLarge.length + answer.unkept.length > 0 ? slot : null;
    }
    receiveCopies(slot, values, answer.copies);
    // A copy that the host has lost is sent again at once. Moves made meanwhile wait for their own turn.
    const isLost = values.some(({ name, covers }) =>
      covers.length > 0 && !answer.copies.some((copy) => copy.name === name)
    );
    if (!isLost && answer.copies.every(({ text }) => text === undefined)) return true;
  }
  return false;
}

/** Has the host give a guest's records and decks to the player who said that the guest was them. */
async function handOver(
  { slot, token, givenTo }: LocalPlayer,
  footings: Map<string, Footing>,
): Promise<boolean> {
  if (givenTo === undefined) return true;
  const owner = findLocal(givenTo);
  if (owner) {
    if (!owner.id || footings.get(givenTo) === "out") return true;
    const answer = await askAsPlayer<OwnPlayer | PlayerRefused>(
      "POST",
      "player/guest",
      { token },
      owner.token,
    );
    // The host refuses for good a guest whom this device only tapped. They stay there, and are only copied.
    if ("refused" in answer && (isPassing(answer) || OWNER_IS_OUT.includes(answer.refused))) return false;
    // A game that was still open in another tab may have ended since.
    copyValues(slot, givenTo);
    fetchPlayer(givenTo);
  }
  retire(slot, null);
  eraseValues(slot);
  return true;
}
