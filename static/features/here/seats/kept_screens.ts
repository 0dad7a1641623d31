// What a browser keeps of its latest rooms of one screen, so that a reload or another tab brings every zone back.
import * as v from "valibot";
import { CountSchema, SecretSchema, UlidSchema } from "../../../../game/core/json.ts";
import { LIMITS } from "../../../../game/core/limits.ts";
import { AvatarSchema } from "../../../../game/players/player.ts";
import { Stored } from "../../../core/storage/stored.ts";

const HOUR = 3_600_000;
/** A host holds the seats of a series this long. A room that the page runs waits for next week's lesson. */
const LIFE = { hosted: 2 * HOUR, local: 8 * 24 * HOUR };
/** Phones may keep a host's room open for longer than its lead's seat is held. */
const MEMORY = LIFE.local;

const person = { token: SecretSchema, name: v.string(), avatar: v.optional(AvatarSchema) };

/** A `player` is one of this browser's, with their token. A `pupil` is a name on the class's list, and plays for a team. */
const OccupantSchema = v.variant("is", [
  v.object({ is: v.picklist(["guest", "player"]), ...person }),
  v.object({ is: v.literal("pupil"), ...person, team: CountSchema }),
]);

const KeptScreenSchema = v.object({
  room: UlidSchema,
  /** The name of the screen's route. */
  to: v.string(),
  isLocal: v.boolean(),
  /** The lead's token. */
  lead: SecretSchema,
  /** A seat that another device has taken stays there. */
  zones: v.array(
    v.object({ number: CountSchema, occupant: OccupantSchema, isTaken: v.optional(v.boolean()) }),
  ),
  /** The page that opened it last. Any other stands down. */
  tab: v.string(),
  /** When it was last in use, in milliseconds since 1970, and whether a series was under way then. */
  at: CountSchema,
  isUnderWay: v.boolean(),
});
export type KeptScreen = v.InferOutput<typeof KeptScreenSchema>;

/** The latest comes first. */
const screens = new Stored("screens", v.array(KeptScreenSchema), []);

/** A signal's value. */
export function keptScreen(room: string): KeptScreen | undefined {
  return screens.value.find((screen) => screen.room === room);
}

/** Takes in what another tab has written, without waiting to be told. */
export function refreshScreens(): void {
  screens.refresh();
}

export function keepScreen(screen: KeptScreen): void {
  screens.update((all) =>
    [screen, ...all.filter(({ room, at }) => room !== screen.room && screen.at - at < MEMORY)]
      .slice(0, LIMITS.screensKept)
  );
}

/**
 * A signal's value: the series that a tab was closed on, for the start screen to offer. Its address is
 * `{ to, id: room }`.
 */
export function unfinishedScreen(): KeptScreen | undefined {
  return screens.value.find(({ isUnderWay, isLocal, at }) =>
    isUnderWay && Date.now() - at < LIFE[isLocal ? "local" : "hosted"]
  );
}
