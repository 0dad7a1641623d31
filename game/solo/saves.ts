// A player's solo games in progress. A save is a replay and the address that it was played at.
import * as v from "valibot";
import { withSafeEnd } from "../core/link_end.ts";
import { CountSchema } from "../core/json.ts";
import { LIMITS } from "../core/limits.ts";
import { readTerms } from "../core/terms.ts";
import { PracticeSchema } from "../decks/practice.ts";
import { PictureSchema } from "../pictures/picture.ts";
import { union } from "../players/merge.ts";
import { isSameJson, type Judging, playerValue } from "../players/value.ts";
import { playBack, type Replay, ReplaySchema } from "../round/replay.ts";

export const SaveSchema = v.pipe(
  v.object({
    /** Tells apart games at one address. A save from version 1.0.0 has none, and its address serves. */
    id: v.optional(v.string()),
    hash: v.string(),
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
export const SAVES = playerValue("saves", v.array(SaveSchema), [], mergeSaves);

/** The games that are over, newest first, so that another device's older save doesn't bring one back. */
export const ENDED_SAVES = playerValue(
  "ended-saves",
  v.array(v.string()),
  [],
  (mine, theirs) =>
    union(theirs.filter((game) => !mine.includes(game)), mine).slice(0, LIMITS.endedSavesKept),
);

/** A save goes only if its game is over or was never begun, and gives way only to the same game, played further. */
export function addSaves(kept: Save[], sent: Save[], { keptOf }: Judging): Save[] {
  const ended = keptOf(ENDED_SAVES);
  const [keptGames, sentGames] = [kept, sent].map((all) => new Map(all.map((save) => [gameOf(save), save])));
  const honest = [...sentGames].filter(([game, save]) => isSameGame(save, keptGames.get(game) ?? save));
  const staying = kept.filter((save) => isUnderWay(save) || sentGames.has(gameOf(save)));
  return mergeSaves(honest.map(([, save]) => save), staying).filter((save) => !ended.includes(gameOf(save)));
}

/** Each board of a practice has a spec of its own. */
function isSameGame(a: Save, b: Save): boolean {
  const dealOf = ({ practice, replay }: Save): unknown => practice?.seed ?? replay.spec;
  return withSafeEnd(a.hash) === withSafeEnd(b.hash) && isSameJson(dealOf(a), dealOf(b));
}

/** The id of a save from version 1.0.0 is its address, which on two devices may name two games. */
export function gameOf({ id, replay }: Save): string {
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
