// The current player's solo games in progress.
import { effect, untracked } from "@preact/signals";
import * as v from "valibot";
import { UlidSchema } from "../../../game/core/json.ts";
import { withSafeEnd } from "../../../game/core/link_end.ts";
import { LIMITS } from "../../../game/core/limits.ts";
import { formatDeckRef } from "../../../game/decks/deck.ts";
import {
  ENDED_SAVES,
  gameOf,
  isUnderWay,
  isWaitingWin,
  type Save,
  SAVES,
  SaveSchema,
} from "../../../game/solo/saves.ts";
import { carriedDeck, IS_COPY } from "../built_in.ts";
import { formatRoute, isSoloRoute, parseRoute } from "../navigation/routes.ts";
import { PlayerStored } from "./player_stored.ts";

/** Only the page knows which addresses are games. */
export const saves = new PlayerStored({
  ...SAVES,
  schema: v.array(v.pipe(SaveSchema, v.check(({ hash }) => isGameAddress(hash)))),
});
const ended = new PlayerStored(ENDED_SAVES);

effect(() => {
  const games = ended.value;
  const isLeft = (save: Save): boolean => !games.includes(gameOf(save));
  if (!saves.value.every(isLeft)) untracked(() => saves.update((all) => all.filter(isLeft)));
});

/** The page goes to a save's address by itself, so it must be one where that save is found again. */
export function isGameAddress(hash: string): boolean {
  const route = parseRoute(hash);
  const isGame = isSoloRoute(route) && (route.to !== "daily" || Boolean(route.day));
  return isGame && formatRoute(route) === withSafeEnd(hash);
}

/** The saves that this page can open. Files on a disk share one storage, and each has only its own homework's deck. */
export function savesHere(): Save[] {
  if (!IS_COPY) return saves.value;
  const carried = carriedDeck();
  return saves.value.filter(({ replay: { spec } }) => {
    const deck = "deck" in spec.setup && spec.setup.deck;
    // A ready deck is in every file, and has a name for its id.
    return !deck || !v.is(UlidSchema, deck.split(".")[0]) || (carried && deck === formatDeckRef(carried));
  });
}

export function findSave(id: string, slot: string): Save | undefined {
  return saves.of(slot).value.find((save) => save.id === id);
}

export function latestSaveAt(hash: string): Save | undefined {
  return savesHere().find((save) => withSafeEnd(save.hash) === hash);
}

export function putSave(save: Save, slot: string): void {
  saves.update((all) => {
    const others = all.filter(({ id }) => id !== save.id);
    return [
      { ...save, savedAt: Date.now() },
      ...others.length < all.length ? others : withoutUntouched(others),
    ];
  }, slot);
}

export function dropSave(id: string, slot: string): void {
  dropSaves([id], slot);
}

export function dropSaves(ids: string[], slot: string): void {
  noteEnded(saves.of(slot).value.filter(({ id }) => ids.includes(id)), slot);
  saves.update((all) => all.filter(({ id }) => !ids.includes(id)), slot);
}

/** The games that the player may delete together: all but the latest, the wins and the latest daily board. */
export function olderSaves(all: Save[]): Save[] {
  const daily = latestDaily(all);
  return all.filter(isUnderWay).slice(LIMITS.latestSaves).filter((save) =>
    save !== daily && !isWaitingWin(save)
  );
}

function noteEnded(over: Save[], slot: string): void {
  if (over.length > 0) {
    ended.update((games) => [...over.map(gameOf), ...games].slice(0, LIMITS.endedSavesKept), slot);
  }
}

/** Only a game without a move goes by itself: once it was left, or is not among the latest. */
function withoutUntouched(all: Save[]): Save[] {
  const daily = latestDaily(all);
  return all.filter((save, index) =>
    save === daily || isUnderWay(save) || (!save.parked && index < LIMITS.latestSaves)
  );
}

function latestDaily(all: Save[]): Save | undefined {
  return all.find(({ hash, attempt }) => attempt === "first" && parseRoute(hash).to === "daily");
}
