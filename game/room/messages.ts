// What clients and the server say to each other, over a WebSocket or plain HTTP alike.
import * as v from "valibot";
import { PhotoIdSchema } from "../decks/deck.ts";
import { CountSchema, SecretSchema, UlidSchema } from "../core/json.ts";
import { AvatarSchema } from "../players/player.ts";
import { ActionSchema } from "../puzzles.ts";
import type { RoundRefusal } from "../round/round.ts";
import type { NameRefusal, TextRefusal } from "../core/text.ts";
import type { Update } from "./events.ts";
import type { TargetRefusal } from "../brawl/targets.ts";
import { BOT_STRENGTHS } from "./match.ts";
import type { MaterialRefusal } from "./opening.ts";
import { SeriesCommandSchemas, SeriesRequestSchema } from "../series/commands.ts";
import { SettingsChangesSchema } from "./settings.ts";
import { PHRASES, type RoomState, type RoomSummary } from "./state.ts";

/** Raised only by a change that an older page can't follow. */
export const PROTOCOL = 1;

const RoomCommandSchema = v.variant("do", [
  v.object({ do: v.literal("play"), match: CountSchema, action: ActionSchema }),
  v.object({ do: v.literal("use"), match: CountSchema, slot: CountSchema, on: v.optional(UlidSchema) }),
  v.object({ do: v.literal("ready"), ready: v.boolean() }),
  v.object({ do: v.literal("rename"), name: v.string() }),
  v.object({ do: v.literal("say"), text: v.string() }),
  v.object({ do: v.literal("phrase"), phrase: v.picklist(PHRASES) }),
  /** The tiles that the sender sees. A big screen shows the owner's. */
  v.object({ do: v.literal("theme"), theme: v.pipe(v.string(), v.regex(/^[a-z-]{1,24}$/)) }),
  v.object({ do: v.literal("sit") }),
  v.object({ do: v.literal("stand") }),
  v.object({ do: v.literal("leave") }),
  v.object({ do: v.literal("settings"), changes: SettingsChangesSchema }),
  v.object({ do: v.literal("add-bot"), strength: v.picklist(BOT_STRENGTHS) }),
  v.object({ do: v.literal("remove"), id: UlidSchema }),
  v.object({ do: v.literal("start") }),
  /** The pictures of this match have arrived. */
  v.object({ do: v.literal("downloaded"), match: CountSchema }),
  v.object({ do: v.literal("offer"), photo: PhotoIdSchema }),
  v.object({ do: v.literal("answer-offer"), id: UlidSchema, photo: PhotoIdSchema, accepted: v.boolean() }),
  ...SeriesCommandSchemas,
]);
export type RoomCommand = v.InferOutput<typeof RoomCommandSchema>;

/** `n` rises with each command of one member, so that a repeat can be told from a new one. */
export const CommandMessageSchema = v.object({
  t: v.literal("do"),
  n: v.pipe(CountSchema, v.minValue(1), v.maxValue(2 ** 32)),
  command: RoomCommandSchema,
  late: v.optional(v.boolean()),
});
export type CommandMessage = v.InferOutput<typeof CommandMessageSchema>;

const greeting = {
  protocol: v.number(),
  /** The build that the page came from. Programs leave it out. */
  build: v.optional(v.string()),
  /** Lets the host count devices rather than tabs. */
  device: v.optional(v.pipe(v.string(), v.maxLength(64))),
  /** Asks for long messages to be sent packed. */
  packed: v.optional(v.boolean()),
};

const HelloSchema = v.object({
  t: v.literal("hello"),
  ...greeting,
  room: UlidSchema,
  token: SecretSchema,
  name: v.string(),
  avatar: v.optional(AvatarSchema),
  as: v.picklist(["player", "watcher", "screen"]),
  create: v.optional(v.boolean()),
  /** Makes the room that is created a party or a class. */
  series: v.optional(SeriesRequestSchema),
  /** The page has made the name up, so a class has nothing to approve. */
  unnamed: v.optional(v.boolean()),
});
export type Hello = v.InferOutput<typeof HelloSchema>;

/** Gives up a seat without entering its room: for a player who left while the host was out of reach. */
export const LeaveSchema = v.object({
  t: v.literal("leave"),
  room: UlidSchema,
  member: UlidSchema,
  token: SecretSchema,
});
export type Leave = v.InferOutput<typeof LeaveSchema>;

export const ClientMessageSchema = v.variant("t", [
  CommandMessageSchema,
  /** The tile that a player has selected on a shared board. It is passed on, never stored. */
  v.object({ t: v.literal("point"), tile: v.nullable(CountSchema) }),
  v.object({ t: v.literal("pong") }),
  v.object({ t: v.literal("ping") }),
  v.object({ t: v.literal("sync") }),
  HelloSchema,
  LeaveSchema,
  v.object({ t: v.literal("browse"), ...greeting }),
]);
export type ClientMessage = v.InferOutput<typeof ClientMessageSchema>;

export type RoomRefusal =
  | RoundRefusal
  | TextRefusal
  | MaterialRefusal
  | TargetRefusal
  | "shield-up"
  | "too-many-offers"
  | "not-playing"
  | "not-started"
  | "frozen"
  | "shuffle-coming"
  | "not-seated"
  | "not-owner"
  | "under-way"
  | "full"
  | "too-few"
  | "nobody-here"
  | "too-many-seated"
  | "no-such-player"
  | "name-taken"
  | "chat-off"
  | "chat-too-fast";

/** Why the server ends a connection. */
export type CloseReason =
  | NameRefusal
  | "left"
  | "no-such-room"
  | "full"
  | "under-way"
  | "no-room-to-watch"
  | "room-locked"
  | "too-many-rooms"
  | "removed"
  | "replaced"
  | "needs-proof"
  | "room-broke"
  | "other-version"
  | "too-many-connections"
  | "bad-message"
  | "message-too-long"
  | "too-many-messages"
  | "quit";

export type ServerMessage =
  | Update
  /** `last` is the highest command number that the server has seen from this member. */
  | { t: "welcome"; you: string; last: number; now: number; room: RoomState }
  /** Every command up to `n` that was not refused is stored. */
  | { t: "ack"; n: number }
  | { t: "refused"; n: number; code: RoomRefusal }
  | { t: "point"; id: string; tile: number | null }
  /** The server's time. `ask` wants a pong in return. */
  | { t: "beat"; now: number; ask?: boolean }
  | { t: "rooms"; rooms: RoomSummary[]; today: string; keeping: boolean }
  | { t: "bye"; why: CloseReason };
