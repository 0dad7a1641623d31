// Solo games in progress. A save is a replay and the address that it was played at.
import * as v from "valibot";
import { CountSchema } from "../../../game/json.ts";
import { PictureSchema } from "../../../game/picture.ts";
import { ReplaySchema } from "../../../game/round/replay.ts";
import { readTerms } from "../../../game/terms.ts";
import { formatRoute, parseRoute } from "../navigation/routes.ts";
import { Stored } from "./stored.ts";

const SaveSchema = v.object({
  hash: v.pipe(v.string(), v.check(isGameAddress)),
  replay: v.pipe(ReplaySchema, v.check(({ spec }) => readTerms(spec.terms).players === "alone")),
  /** The round's clock, which may be past the last command. */
  time: CountSchema,
  /** `first` is a first attempt on a fresh deal; `demo` means that the computer has played part of it. */
  attempt: v.picklist(["first", "again", "demo"]),
  picture: PictureSchema,
  /** The player left on purpose, so the game waits to be asked for instead of coming back by itself. */
  parked: v.boolean(),
});
export type Save = v.InferOutput<typeof SaveSchema>;

/** A few are kept, so that opening a friend's link doesn't cost the game that was under way. */
const SAVES_KEPT = 5;

/** Newest first. */
export const saves = new Stored("saves", v.array(SaveSchema), []);

/** The page goes to a save's address by itself, so it must be one where that save is found again. */
function isGameAddress(hash: string): boolean {
  const route = parseRoute(hash);
  const isGame = route.to === "deal" || route.to === "round" || (route.to === "daily" && Boolean(route.day));
  return isGame && formatRoute(route) === hash;
}

export function findSave(hash: string): Save | undefined {
  return saves.value.find((save) => save.hash === hash);
}

export function putSave(save: Save): void {
  saves.set([save, ...saves.value.filter(({ hash }) => hash !== save.hash)].slice(0, SAVES_KEPT));
}

export function dropSave(hash: string): void {
  if (findSave(hash)) saves.set(saves.value.filter((save) => save.hash !== hash));
}
