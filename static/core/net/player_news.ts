// Asks the host what has become of each player of this browser, and follows its word. A host that has lost a player,
// this device or a PIN gets them back.
import { signal } from "@preact/signals";
import type { DeviceNews, HeldPlayer, OwnPlayer, PlayerRefused } from "../../../game/players/player.ts";
import { Emitter } from "../emitter.ts";
import { goToMenu, visit } from "../navigation/history.ts";
import { pinCheck, recallPin } from "../storage/pin_check.ts";
import { copyValues, eraseValues } from "../storage/player_stored.ts";
import {
  adopt,
  changeLocal,
  currentSlot,
  findLocal,
  isProved,
  type LocalPlayer,
  localPlayers,
  retire,
} from "../storage/players.ts";
import { askAsPlayer, type Failure, isPassing, post } from "./api.ts";
import { noteHostTime } from "./host_clock.ts";

/** What the host did to the player who was playing here, for the page to say. */
export const signedOut = new Emitter<"player-deleted" | "signed-out">();

/** The slots of the players whom the host, when it was last asked, had no room for. They are kept here meanwhile. */
export const turnedAway = signal<string[]>([]);

/** Makes or changes a player on the host. */
export async function putPlayer({ slot, token }: LocalPlayer, details: object): Promise<Answer> {
  const answer = await askAsPlayer<Answer>("PUT", "player", details, token);
  const others = turnedAway.peek().filter((other) => other !== slot);
  if (!("refused" in answer)) turnedAway.value = others;
  else if (answer.refused === "players-full") turnedAway.value = [...others, slot];
  return answer;
}

/**
 * How a player stands with the host. It takes their token, which it may have `regained` just now. Or they are `new`
 * to it, or `out`, or it couldn't be settled and is worth a `retry`.
 */
export type Footing = "accepted" | "regained" | "new" | "out" | "retry";

type Answer = OwnPlayer | PlayerRefused | Failure;

/** Each player's footing, by slot. Null if the host didn't answer. */
export async function followHost(): Promise<Map<string, Footing> | null> {
  const held = localPlayers.peek().filter(({ givenTo }) => givenTo === undefined);
  const askedAt = Date.now();
  const players = held.map(({ token, id }) => ({ token, id: id ?? undefined }));
  const news = await post<DeviceNews>("device", { players });
  if ("refused" in news) return null;
  noteHostTime(news.now, askedAt);
  const footings = new Map<string, Footing>();
  for (const [index, local] of held.entries()) {
    footings.set(local.slot, isAsAsked(local) ? await follow(local, news.players[index]) : "retry");
  }
  joinDoubles();
  return footings;
}

/** False if the player signed in or changed their PIN while a request was on its way, so its answer may be old. */
export function isAsAsked(asked: LocalPlayer): boolean {
  const now = findLocal(asked.slot);
  const fields = ["id", "isSignedOut", "proved", "pinVersion", "givenTo"] as const;
  return now !== undefined && fields.every((field) => now[field] === asked[field]);
}

async function follow(local: LocalPlayer, news: HeldPlayer): Promise<Footing> {
  const { slot } = local;
  if (!("refused" in news)) {
    const lost = lostPin(local, news);
    if (lost) {
      return regain(local, await askAsPlayer<Answer>("PUT", "player/pin", { pin: lost }, local.token), lost);
    }
    adopt(slot, news);
    if (!local.edits) turnedAway.value = turnedAway.peek().filter((other) => other !== slot);
    return local.isSignedOut ? "regained" : "accepted";
  }
  if (!news.player) {
    if (news.refused === "player-deleted") return await leave(slot, news.refused);
    return local.isSignedOut ? "out" : local.id ? await makeAgain(local) : "new";
  }

  const { id, name, avatar, group, hasPin, isGuest } = news.player;
  const pin = hasPin && news.refused === "unknown-device" ? recallPin(local) : undefined;
  const mayReturn = news.refused === "unknown-device" ? !hasPin || pin : !hasPin && !isProved(local);
  if (mayReturn && !local.isSignedOut) {
    const answer = await askAsPlayer<Answer>("POST", `players/${id}/devices`, { pin }, local.token);
    if (!("refused" in answer) || isPassing(answer)) return regain(local, answer, pin);
  }
  if (!isAsAsked(local)) return "retry";
  if (!local.isSignedOut) await leave(slot, "signed-out");
  // The host doesn't tell a stranger the player's class, so that stays as it was.
  const details = { id, name, avatar, group: group ?? local.group, hasPin, isGuest };
  changeLocal(slot, { ...details, pin: undefined, edits: undefined, teaches: undefined });
  return "out";
}

/** The player keeps their id, so that a restore leaves one of them, and is never made without their PIN. */
async function makeAgain(local: LocalPlayer): Promise<Footing> {
  const { id, name, avatar, group, isGuest, needs, pinVersion } = local;
  const pin = recallPin(local);
  if (local.hasPin && !pin) return "out";
  const known = { proved: isProved(local), isGuest, group, needs, pin, pinVersion };
  return regain(local, await putPlayer(local, { id, name, avatar, known }), pin);
}

/** The PIN that the host has lost with the restore of an older backup, if this device can set it again. */
function lostPin(local: LocalPlayer, { player, proved, pinVersion }: OwnPlayer): string | undefined {
  const isBehind = player.id === local.id && pinVersion < (local.pinVersion ?? 0);
  return isBehind && proved && !player.hasPin ? recallPin(local) : undefined;
}

function regain(local: LocalPlayer, answer: Answer, pin?: string): Footing {
  if ("refused" in answer || !isAsAsked(local)) return "retry";
  adopt(local.slot, answer, pin ? pinCheck(local, pin) : undefined);
  return "regained";
}

async function leave(slot: string, why: "player-deleted" | "signed-out"): Promise<Footing> {
  if (slot === currentSlot.peek()) {
    signedOut.emit(why);
    // A game that is open is the former player's, and is put away before the tab becomes a guest.
    if (visit.peek().route.to !== "players") goToMenu();
    await new Promise((resolve) => setTimeout(resolve));
  }
  retire(slot, why === "player-deleted" ? null : { isSignedOut: true });
  if (why === "player-deleted") eraseValues(slot);
  return "out";
}

/** After a merge a player may be here twice. What a copy that is signed out never sent goes by way of the other. */
function joinDoubles(): void {
  const all = localPlayers.peek().filter(({ id, givenTo }) => id && givenTo === undefined);
  for (const { slot, id } of all.filter(({ isSignedOut }) => isSignedOut)) {
    const double = all.find((other) => other.id === id && !other.isSignedOut);
    if (!double) continue;
    copyValues(slot, double.slot);
    for (const guest of localPlayers.peek()) {
      if (guest.givenTo === slot) changeLocal(guest.slot, { givenTo: double.slot });
    }
    retire(slot, null);
    eraseValues(slot);
  }
}
