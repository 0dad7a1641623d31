// What clients and the server say to each other, over a WebSocket or plain HTTP alike.
import * as v from "valibot";
import { CountSchema, SecretSchema, UlidSchema } from "../core/json.ts";
import { NeedsSchema } from "../core/needs.ts";
import { AvatarSchema } from "../players/player.ts";
import { ActionSchema, oneOf } from "../puzzles.ts";
import type { RoundRefusal } from "../round/round.ts";
import type { NameRefusal, TextRefusal } from "../core/text.ts";
import type { Update } from "./events.ts";
import { FEATURES, FORMATS } from "./features.ts";
import { BOT_STRENGTHS } from "./match.ts";
import type { MissingDeck } from "./opening.ts";
import { LeaveSchema } from "./protocol.ts";
import { SettingsChangesSchema } from "./settings.ts";
import { PHRASES, type RoomState, type RoomSummary } from "./state.ts";

const OWN_COMMANDS = [
  v.object({ do: v.literal("play"), match: CountSchema, action: ActionSchema }),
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
];

/** Each feature adds its own commands under its name. */
export interface CommandsByFeature {
  room: v.InferOutput<typeof OWN_COMMANDS[number]>;
}
export type RoomCommand = CommandsByFeature[keyof CommandsByFeature];

const RoomCommandSchema = oneOf<RoomCommand>("do", [
  ...OWN_COMMANDS,
  ...FEATURES.flatMap(({ commands }) => commands?.schemas ?? []),
]);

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
  /** Lets the host count devices rather than tabs, and give each its share of rooms and connections. */
  device: v.optional(v.pipe(v.string(), v.maxLength(64))),
  /** For a browser, whose socket can't carry the header. */
  hostKey: v.optional(v.string()),
  /** Asks for long messages to be sent packed. */
  packed: v.optional(v.boolean()),
};

const OwnHelloSchema = v.object({
  t: v.literal("hello"),
  ...greeting,
  room: UlidSchema,
  token: SecretSchema,
  name: v.string(),
  avatar: v.optional(AvatarSchema),
  /** It counts only where the host knows no player by the token. */
  needs: v.optional(NeedsSchema),
  as: v.picklist(["player", "watcher", "screen"]),
  create: v.optional(v.boolean()),
  /** The token of the player for whom a room is made, if they leave their own seat free. */
  patron: v.optional(SecretSchema),
});
/** A format adds the fields of its `greeting`. */
export interface Hello extends v.InferOutput<typeof OwnHelloSchema> {}
const HelloSchema: typeof OwnHelloSchema = v.object(
  Object.assign({}, ...FORMATS.map(({ greeting }) => greeting), OwnHelloSchema.entries),
);

/** A frame of a lane, which is a connection inside this one. A higher number than any before opens one; null closes it. */
const LaneSchema = v.object({ t: v.literal("lane"), lane: CountSchema, frame: v.nullable(v.string()) });
export type LaneMessage = v.InferOutput<typeof LaneSchema>;

export const ClientMessageSchema = v.variant("t", [
  CommandMessageSchema,
  LaneSchema,
  /** The tile that a player has selected on a shared board. It is passed on, never stored. */
  v.object({ t: v.literal("point"), tile: v.nullable(CountSchema) }),
  v.object({ t: v.literal("pong") }),
  v.object({ t: v.literal("ping") }),
  v.object({ t: v.literal("sync") }),
  HelloSchema,
  LeaveSchema,
  v.object({ t: v.literal("browse"), ...greeting }),
]);
export type ClientMessage = Exclude<v.InferOutput<typeof ClientMessageSchema>, { t: "hello" }> | Hello;

/** Why a command is refused. Each feature adds its own codes under its name. */
export interface RefusalsByFeature {
  room:
    | RoundRefusal
    | TextRefusal
    | MissingDeck
    | "not-playing"
    | "not-started"
    | "frozen"
    | "others-first"
    | "shuffle-coming"
    | "not-seated"
    | "not-owner"
    | "under-way"
    | "full"
    | "too-few"
    | "too-many-seated"
    | "no-such-player"
    | "chat-off"
    | "chat-too-fast";
}
export type RoomRefusal = RefusalsByFeature[keyof RefusalsByFeature];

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
  | "too-many-own-rooms"
  | "too-many-lessons"
  | "closed-by-host"
  | "removed"
  | "replaced"
  | "needs-proof"
  | "room-broke"
  | "other-version"
  | "too-many-connections"
  | "too-many-tabs"
  | "bad-message"
  | "message-too-long"
  | "too-many-messages"
  | "quit";

export type ServerMessage =
  | Update
  | LaneMessage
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
