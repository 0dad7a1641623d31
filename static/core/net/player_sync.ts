// Keeps the browser's players in step with the host: soon after a change, on each new screen, and after an outage.
import { effect, signal } from "@preact/signals";
import { LIMITS } from "../../../game/core/limits.ts";
import type { Synced } from "../../../game/players/copies.ts";
import type { Player, PlayerRefused } from "../../../game/players/player.ts";
import { Queue } from "../../../game/core/queue.ts";
import { IS_COPY } from "../built_in.ts";
import { Emitter } from "../emitter.ts";
import { goToMenu, visit } from "../navigation/history.ts";
import { eraseValues, lastChange, receiveCopies, reportValues } from "../storage/player_stored.ts";
import { changeLocal, currentSlot, findLocal, localPlayers, retire } from "../storage/players.ts";
import { progress } from "../storage/progress.ts";
import { askAsPlayer, type Failure } from "./api.ts";
import { sendWaitingRecords } from "./record_outbox.ts";

/** Every move changes the saves, so those wait longer. In milliseconds. */
const SOON = 200;
const SAVES_PAUSE = 3000;
const RETRY = 10_000;
/** Registering, sending, and sending what was merged. */
const MOST_ROUNDS = 4;

/** What the host did to the player who was playing here, for the page to say. */
export const signedOut = new Emitter<"player-deleted" | "signed-out">();
/** A room in which the host was holding a seat for the player at the latest sync. */
export const heldSeat = signal<{ slot: string; room: string } | null>(null);

/** The slot of the player of whose values the host, at the latest sync, had no room for one. */
export const overLimit = signal<string | null>(null);

const syncs = new Queue();
let waiting: Promise<void> | null = null;
let planned: { timer: ReturnType<typeof setTimeout>; delay: number } | null = null;

export function startSyncing(): void {
  if (IS_COPY) return;
  lastChange.subscribe(({ name }) => name && plan(name === "saves" ? SAVES_PAUSE : SOON));
  effect(() =>
    void (localPlayers.value.some(({ edits, isSignedOut }) => edits && !isSignedOut) && syncPlayers())
  );
  visit.subscribe(() => queueMicrotask(syncPlayers));
  for (const type of ["visibilitychange", "pagehide", "online"]) addEventListener(type, syncPlayers);
}

/** Resolves when a sync that began after this call is over, whether or not it reached the host. */
export function syncPlayers(): Promise<void> {
  return waiting ??= syncs.run(async () => {
    waiting = null;
    clearTimeout(planned?.timer);
    planned = null;
    for (const { slot } of localPlayers.peek()) {
      if (!await syncPlayer(slot)) return plan(RETRY);
    }
  }).catch(console.error);
}

function plan(delay: number): void {
  if (planned && planned.delay <= delay) return;
  clearTimeout(planned?.timer);
  planned = { timer: setTimeout(syncPlayers, delay), delay };
}

/** False if it is worth trying again. A player who isn't playing is synced only if there is something to send. */
async function syncPlayer(slot: string): Promise<boolean> {
  let mustAsk = slot === currentSlot.peek();
  for (let round = 0; round < MOST_ROUNDS; round++) {
    const player = findLocal(slot);
    if (!player?.name || player.isSignedOut) return true;
    const { token, name, avatar, edits } = player;
    const id = player.id ?? undefined;
    if (!id || edits) {
      const details = id ? { id, ...edits } : { name, avatar, records: firstRecords() };
      const answer = await askAsPlayer<{ player: Player } | PlayerRefused>("PUT", "player", details, token);
      if ("refused" in answer && !await handleRefusal(slot, answer)) return false;
      if ("refused" in answer) continue;
      const isUnchanged = JSON.stringify(findLocal(slot)?.edits) === JSON.stringify(edits);
      if (isUnchanged) changeLocal(slot, { edits: undefined });
      adopt(slot, answer.player);
      continue;
    }

    // A value that the host is sure to refuse would be sent again at every sync, and could hold up the others.
    const reports = reportValues(slot);
    const tooLarge = reports.filter(({ text = "" }) => text.length > LIMITS.playerValue);
    const values = reports.map((report) =>
      tooLarge.includes(report) ? { ...report, text: undefined } : report
    );
    if (!mustAsk && values.every(({ text }) => text === undefined)) return true;
    const answer = await askAsPlayer<Synced | PlayerRefused>("POST", "player/values", { id, values }, token);
    if ("refused" in answer && !await handleRefusal(slot, answer)) return false;
    if ("refused" in answer) continue;
    adopt(slot, answer.player);
    if (slot === currentSlot.peek()) {
      heldSeat.value = answer.room ? { slot, room: answer.room } : null;
      overLimit.value = tooLarge.length + answer.unkept.length > 0 ? slot : null;
    }
    receiveCopies(slot, values, answer.copies);
    const fetched = answer.copies.filter(({ text }) => text !== undefined);
    if (fetched.some(({ name }) => name === "waiting-records")) sendWaitingRecords();
    // A copy that the host has lost is sent again at once. Moves made meanwhile wait for their own turn.
    const isLost = values.some(({ name, covers }) =>
      covers.length > 0 && !answer.copies.some((copy) => copy.name === name)
    );
    if (fetched.length === 0 && !isLost) return true;
    mustAsk = false;
  }
  return false;
}

/** Version 1.0.0 stored the records of everyone who shared a browser in what is now its first player's list. */
function firstRecords(): { id: string }[] {
  return progress.of("").peek().records.map(({ id }) => ({ id }));
}

/** The host has the last word on a player, except where an edit is still on its way to it. */
function adopt(slot: string, { id, name, avatar, group, hasPin }: Player): void {
  const local = findLocal(slot);
  const told = { id, name, avatar, group, hasPin, ...local?.edits };
  if (local && JSON.stringify({ ...local, ...told }) !== JSON.stringify(local)) changeLocal(slot, told);
}

/** False if the refusal says nothing about the player. */
async function handleRefusal(slot: string, { refused }: PlayerRefused | Failure): Promise<boolean> {
  if (refused === "unknown-player") {
    // The host has lost its data, or is another one. It gets the player anew.
    changeLocal(slot, { id: null });
    return true;
  }
  if (refused !== "player-deleted" && refused !== "signed-out") return false;
  if (slot === currentSlot.peek()) {
    signedOut.emit(refused);
    // A game that is open is the former player's, and is put away before the tab becomes a guest.
    if (visit.peek().route.to !== "players") goToMenu();
    await new Promise((resolve) => setTimeout(resolve));
  }
  retire(slot, refused === "player-deleted" ? null : { isSignedOut: true });
  if (refused === "player-deleted") eraseValues(slot);
  return true;
}
