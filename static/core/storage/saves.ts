// Solo games in progress. A save is a replay and the address that it was played at.
import { effect, untracked } from "@preact/signals";
import * as v from "valibot";
import { LIMITS } from "../../../game/core/limits.ts";
import { CountSchema } from "../../../game/core/json.ts";
import { PracticeSchema } from "../../../game/decks/practice.ts";
import { PictureSchema } from "../../../game/pictures/picture.ts";
import { union } from "../../../game/players/merge.ts";
import { playBack, type Replay, ReplaySchema } from "../../../game/round/replay.ts";
import { readTerms } from "../../../game/core/terms.ts";
import { formatRoute, isSoloRoute, parseRoute } from "../navigation/routes.ts";
import { PlayerStored } from "./player_stored.ts";
import { me } from "./players.ts";

const SaveSchema = v.pipe(
  v.object({
    /** Tells apart games at one address. A save from version 1.0.0 has none, and its address serves. */
    id: v.optional(v.string()),
    hash: v.pipe(v.string(), v.check(isGameAddress)),
    replay: v.pipe(ReplaySchema, v.check(({ spec }) => readTerms(spec.terms).players === "alone")),
    /** The round's clock, which may be past the last command. */
    time: CountSchema,
    /** `first` is a first attempt on a fresh deal; `demo` means that the computer has played part of it. */
    attempt: v.picklist(["first", "again", "demo"]),
    picture: PictureSchema,
    /** The player left on purpose, so the game waits to be asked for instead of coming back by itself. */
    parked: v.boolean(),
    /** Names the latest opening of this game, which alone may write it. */
    holder: v.optional(v.string()),
    /** What the player has typed so far as the name for its record. */
    name: v.optional(v.string()),
    /** How many pairs the player has tried that no line joined. */
    blocked: v.optional(CountSchema),
    /** Orders the saves of several devices. In milliseconds since 1970. */
    savedAt: v.optional(CountSchema),
    /** The practice of a deck that this game is a board of, as it stood before the board. */
    practice: v.optional(PracticeSchema),
  }),
  v.transform((save) => ({ ...save, id: save.id ?? save.hash })),
);
export type Save = v.InferOutput<typeof SaveSchema>;

/** Newest first. */
export const saves = new PlayerStored("saves", v.array(SaveSchema), [], mergeSaves);

/** The games that are over, newest first, so that another device's older save doesn't bring one back. */
const ended = new PlayerStored(
  "ended-saves",
  v.array(v.string()),
  [],
  (mine, theirs) =>
    union(theirs.filter((game) => !mine.includes(game)), mine).slice(0, LIMITS.endedSavesKept),
);

effect(() => {
  const games = ended.value;
  const isLeft = (save: Save): boolean => !games.includes(gameOf(save));
  if (!saves.value.every(isLeft)) untracked(() => saves.update((all) => all.filter(isLeft)));
});

/** The id of a save from version 1.0.0 is its address, which on two devices may name two games. */
function gameOf({ id, replay }: Save): string {
  return id.startsWith("#") ? `${id.split(" ")[0]} ${replay.spec.seed}` : id;
}

/** Of a game that both have, the one that has got further. Another device's games wait to be asked for. */
function mergeSaves(mine: Save[], theirs: Save[]): Save[] {
  const merged = new Map(mine.map((save) => [gameOf(save), save]));
  for (const save of theirs) {
    const game = gameOf(save);
    const own = merged.get(game);
    if (!own || isFurther(save, own)) merged.set(game, { ...save, id: own?.id ?? game, parked: true });
  }
  return [...merged.values()].sort((a, b) => (b.savedAt ?? 0) - (a.savedAt ?? 0));
}

function isFurther(a: Save, b: Save): boolean {
  const moves = ({ replay }: Save): number =>
    replay.log.filter((entry) => hasBegun({ ...replay, log: [entry] })).length;
  return ((a.practice?.boards ?? 0) - (b.practice?.boards ?? 0) || moves(a) - moves(b) || a.time - b.time) >
    0;
}

/** The page goes to a save's address by itself, so it must be one where that save is found again. */
export function isGameAddress(hash: string): boolean {
  const route = parseRoute(hash);
  const isGame = isSoloRoute(route) && (route.to !== "daily" || Boolean(route.day));
  return isGame && formatRoute(route) === hash;
}

/** Whether the player has done anything but pause. */
export function hasBegun({ log }: Replay): boolean {
  return log.some(({ command }) => command.do !== "pause" && command.do !== "resume");
}

export function isUnderWay({ replay, practice }: Save): boolean {
  return hasBegun(replay) || Boolean(practice?.boards);
}

/** A won game is saved only while its record waits to be entered. Most others end on a pause, and need no replay. */
export function isWaitingWin({ replay, practice }: Save): boolean {
  const [last] = replay.log.slice(-1);
  return !practice && last?.command.do !== "pause" && playBack(replay).round.status === "won";
}

export function findSave(id: string): Save | undefined {
  return saves.value.find((save) => save.id === id);
}

export function latestSaveAt(hash: string): Save | undefined {
  return saves.value.find((save) => save.hash === hash);
}

export function putSave(save: Save): void {
  saves.update((all) => {
    const others = all.filter(({ id }) => id !== save.id);
    return [{ ...save, savedAt: Date.now() }, ...others.length < all.length ? others : makeRoom(others)];
  });
}

export function dropSave(id: string): void {
  const dropped = findSave(id);
  // A guest's saves are on no other device.
  if (dropped && me().name) {
    ended.update((games) => [gameOf(dropped), ...games].slice(0, LIMITS.endedSavesKept));
  }
  saves.update((all) => all.filter((save) => save.id !== id));
}

/** Games that were left untouched go first, then the oldest. A win never goes, nor the latest daily board. */
function makeRoom(all: Save[]): Save[] {
  const daily = all.find(({ hash, attempt }) => attempt === "first" && parseRoute(hash).to === "daily");
  return all.filter((save) => save === daily || !save.parked || isUnderWay(save))
    .filter((save, index) => index < LIMITS.savesKept - 1 || save === daily || isWaitingWin(save));
}
