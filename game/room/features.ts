// All the room's features as one: the only way from the room's own code to theirs.
import * as list from "../feature_list.ts";
import * as modes from "../mode_list.ts";
import type { Format, RoomFeature } from "./feature.ts";
import type { Match } from "./match.ts";
import type { ClientMessage } from "./messages.ts";
import { quickMatches } from "./quick/format.ts";
import type { RoomState } from "./state.ts";

/**
 * A feature is only ever handed its own commands, so each can pass for one that takes them all. Those of modes come
 * last, and so see a match as its format has set it out.
 */
export const FEATURES = [
  ...Object.values(list) as RoomFeature[],
  ...Object.values(modes).flatMap(({ feature }) => feature ?? []),
];

/** The last one runs whatever no other does. */
export const FORMATS: Format[] = [...FEATURES.flatMap(({ format }) => format ?? []), quickMatches];

export function formatOf(subject: RoomState | Match): Format {
  return FORMATS.find((format) => format.runs(subject))!;
}

export function choosesSetup(message: ClientMessage, room?: RoomState): boolean {
  return FORMATS.some((format) => format.choosesSetup(message, room));
}
