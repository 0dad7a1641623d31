// A guest who has something to lose becomes a player under their made-up name. It goes to another only on a yes.
import { effect, untracked } from "@preact/signals";
import type { Needs } from "../../../game/core/needs.ts";
import { nameKey } from "../../../game/core/text.ts";
import type { DeckList } from "../../../game/decks/api.ts";
import { HOST_KEY_HEADER } from "../../../game/host/key.ts";
import { isUnderWay, isWaitingWin } from "../../../game/solo/saves.ts";
import { hasWords } from "../../core/language.ts";
import { ask, bearing } from "../../core/net/api.ts";
import { directory } from "../../core/net/directory.ts";
import { syncPlayers } from "../../core/net/player_sync.ts";
import { waitingRecords } from "../../core/net/record_outbox.ts";
import { copyValues, eraseValues, lastChange, peekValue } from "../../core/storage/player_stored.ts";
import {
  changeLocal,
  editLocal,
  findLocal,
  isGuest,
  type LocalPlayer,
  localPlayers,
  me,
  retire,
  switchTo,
} from "../../core/storage/players.ts";
import { progress } from "../../core/storage/progress.ts";
import { saves } from "../../core/storage/saves.ts";
import { LOCAL_PATIENCE } from "./becoming.ts";
import { gameHistory } from "./history.ts";
import { friendlyName } from "./own_name.ts";

/** How many a guest has of each thing. */
export type Belongings = Record<
  "stars" | "games" | "records" | "decks" | "results" | "layouts" | "tries" | "unfinished",
  number
>;

export function belongingsOf({ slot, hasDecks, hasResults }: LocalPlayer): Belongings {
  const { stars, bests, records, daysTried } = progress.of(slot).peek();
  // The code of these two comes in a later part of the page.
  const journey = peekValue(slot, "journey") as { stars: number[] } | null;
  const layouts = peekValue(slot, "layouts") as Record<string, { item: unknown }> | null;
  return {
    stars: [...stars, ...journey?.stars ?? []].reduce((sum, earned) => sum + earned, 0),
    games: gameHistory.of(slot).peek().recent.length || Object.keys(bests).length,
    records: records.length + waitingRecords.of(slot).peek().length,
    decks: Number(hasDecks === true),
    results: Number(hasResults === true),
    layouts: Object.values(layouts ?? {}).filter(({ item }) => item).length,
    tries: daysTried.length,
    unfinished: saves.of(slot).peek().filter((save) => isUnderWay(save) && !isWaitingWin(save)).length,
  };
}

/** A guest's decks and past results are only on the host, which is asked before the guest is left behind. */
export async function lookOnHost(guest: LocalPlayer): Promise<void> {
  if (!isGuest(guest) || directory.peek().host === "gone") return;
  // With the host's key the answers would have everyone's.
  const init = { headers: { ...bearing(guest.token), [HOST_KEY_HEADER]: "" } };
  const [made, led] = await Promise.all([
    ask<DeckList>("decks", init, LOCAL_PATIENCE),
    ask<{ series: unknown[] }>("series", init, LOCAL_PATIENCE),
  ]);
  changeLocal(guest.slot, {
    ..."decks" in made && { hasDecks: made.decks.some(({ origin }) => origin === "own") || undefined },
    ..."series" in led && { hasResults: led.series.length > 0 || undefined },
  });
}

export function hasTriedToday({ slot }: LocalPlayer): boolean {
  return progress.of(slot).peek().daysTried.includes(directory.peek().today);
}

/** Whether someone who now turns from this player to another must be asked if what is here is theirs. */
export function isGuestWithThings(player: LocalPlayer): boolean {
  return isGuest(player) && Object.values(belongingsOf(player)).some((count) => count > 0);
}

export function startKeepingGuests(): void {
  effect(() => {
    // The name is made in the page's language, so it waits for the words.
    if (!hasWords.value || !lastChange.value) return;
    const nameless = localPlayers.value.filter(({ name, givenTo }) => name === null && givenTo === undefined);
    untracked(() => nameless.filter(isWorthKeeping).forEach(keepGuest));
  });
}

/** Whoever only tries a few moves is not put on the host's list. */
function isWorthKeeping(guest: LocalPlayer): boolean {
  const { unfinished: _, ...lasting } = belongingsOf(guest);
  return guest.takenName !== undefined || Object.values(lasting).some((count) => count > 0);
}

/** From now on the name stays as it is, in any language. */
function keepGuest({ slot, device }: LocalPlayer): void {
  if (findLocal(slot)?.name === null) changeLocal(slot, { name: friendlyName(device), isGuest: true });
}

/** A guest with a mark has something to lose, and needs a name by which to find it and change it. */
export function keepNeeds(player: LocalPlayer, needs: Needs | null): void {
  keepGuest(player);
  editLocal(player.slot, { needs });
}

/** Makes the tab that player. A guest who was playing goes along if `isGuestTheirs`, or else stays to be chosen again. */
export function playAs(slot: string, isGuestTheirs = false): void {
  const before = me();
  const chosen = findLocal(slot);
  if (!chosen) return;
  // One who was a guest only until they could say who they are, and has nothing, leaves no name behind.
  const wasWaiting = before.takenName !== undefined && !isGuestWithThings(before);
  if (before.slot !== slot && isGuest(before) && (isGuestTheirs || wasWaiting)) {
    copyValues(before.slot, slot);
    switchTo(slot);
    retire(before.slot, { givenTo: slot });
    eraseValues(before.slot);
  } else {
    if (before.slot !== slot && isGuestWithThings(before)) keepGuest(before);
    // A guest's question stays open while someone else has a turn.
    const isAnswered = !isGuest(before) || nameKey(before.takenName ?? "") === nameKey(chosen.name ?? "");
    if (before.slot !== slot && isAnswered) changeLocal(before.slot, { takenName: undefined });
    switchTo(slot);
  }
  syncPlayers();
}
