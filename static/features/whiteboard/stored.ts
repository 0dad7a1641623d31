// What a browser keeps for the whiteboard: the teacher's last choices, the class lists pasted here, and lessons' turns.
import * as v from "valibot";
import { between, CountSchema, UlidSchema } from "../../../game/core/json.ts";
import { LIMITS } from "../../../game/core/limits.ts";
import { PairsSchema } from "../../../game/decks/hand.ts";
import { HEAT_PAIRS } from "../../../game/series/relay.ts";
import { FEWEST_ZONES } from "../../../game/whiteboard/groups.ts";
import { TurnsSchema } from "../../../game/whiteboard/turns.ts";
import { Stored } from "../../core/storage/stored.ts";

/** How far up the screen the boards reach, in percent. */
export const HEIGHTS = { least: 30, usual: 50, most: 66 };

export const choices = new Stored(
  "whiteboard",
  v.object({
    deck: v.nullable(v.string()),
    className: v.nullable(v.string()),
    zones: between(FEWEST_ZONES, LIMITS.zones),
    pairs: PairsSchema,
    speaks: v.boolean(),
    height: between(HEIGHTS.least, HEIGHTS.most),
  }),
  {
    deck: null,
    className: null,
    zones: LIMITS.zones,
    pairs: HEAT_PAIRS,
    speaks: true,
    height: HEIGHTS.usual,
  },
);

/** As they were pasted, the latest first. The host keeps no groups, so they are here for its classes too. */
export const classLists = new Stored(
  "whiteboard-classes",
  v.array(v.object({ name: v.string(), text: v.string() })),
  [],
);

/** A class of the host's finds its groups by its name, so its list follows that. */
export function renameClassList(from: string, name: string): void {
  classLists.update((all) => all.map((list) => list.name === from ? { ...list, name } : list));
}

const LessonSchema = v.object({
  className: v.string(),
  /** Null for a team that is called after its colour. */
  teamNames: v.array(v.nullable(v.string())),
  turns: TurnsSchema,
  /** The number of the room's latest match whose turns have been counted. */
  counted: CountSchema,
});
export type Lesson = v.InferOutput<typeof LessonSchema>;

/** The latest comes first. */
const lessons = new Stored(
  "whiteboard-lessons",
  v.array(v.object({ room: UlidSchema, lesson: LessonSchema })),
  [],
);

/** A signal's value. */
export function lessonIn(room: string): Lesson | undefined {
  return lessons.value.find((kept) => kept.room === room)?.lesson;
}

/** A signal's value: whether the latest turns are in this page alone, since the browser would not store them. */
export function areTurnsAtRisk(): boolean {
  return lessons.value.length > 0 && !lessons.isKept;
}

export function keepLesson(room: string, lesson: Lesson): void {
  lessons.update((all) =>
    [{ room, lesson }, ...all.filter((kept) => kept.room !== room)].slice(0, LIMITS.screensKept)
  );
}
