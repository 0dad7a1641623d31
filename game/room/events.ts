// The events that change a room.
import type { Refusal } from "../core/puzzle.ts";
import type { Action } from "../puzzles.ts";
import type { Spec } from "../round/round.ts";
import type { Attacked, Decision, ShuffleCall } from "./match.ts";
import type { RoomRefusal } from "./messages.ts";
import type { Settings } from "./settings.ts";
import type { ChatMessage, Member } from "./state.ts";

export type Played = { is: "played"; id: string; at: number; command: Action; late?: boolean };

export interface Started {
  is: "started";
  spec: Spec;
  startsAt: number;
  players: string[];
  awaited?: string[];
  /** In a quick match, the boards of the players who are not dealt `spec`. */
  specs?: Record<string, Spec>;
}

export type Ended = { is: "ended"; verdict: Decision; at: number };

/** Each feature adds its own events under its name. */
export interface EventsByFeature {
  room:
    | { is: "joined"; member: Member }
    | { is: "left"; id: string; name: string; wins: number; why: "left" | "removed" | "timeout" }
    | { is: "changed"; id: string; changes: Partial<Omit<Member, "id" | "bot" | "done">> }
    | { is: "owner"; id: string | null }
    | { is: "settings"; settings: Settings }
    /** `line` is the protocol's name for a chat message. */
    | { is: "said"; line: ChatMessage }
    | Started
    | { is: "downloaded"; id: string }
    | { is: "counting"; startsAt: number }
    | Played
    | Attacked
    /** A format with several shared boards names the `board`, and keeps the call itself. */
    | { is: "shuffle-called"; shuffle: ShuffleCall | null; board?: number }
    | Ended;
}
export type RoomEvent = EventsByFeature[keyof EventsByFeature];

/** What follows from a command, or why it is refused. */
export type Judgement = RoomEvent[] | Refusal<RoomRefusal>;

/** All that one input changed. It raises the room's version to `v`; `by` and `n` name the command behind it. */
export type Update = { t: "update"; v: number; events: RoomEvent[]; by?: string; n?: number };

export function departure({ id, name, wins }: Member, why: "left" | "removed" | "timeout"): RoomEvent {
  return { is: "left", id, name, wins, why };
}
