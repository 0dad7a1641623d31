// A client's copy of a room. It shows its own moves at once, holds every command until the server has stored
// or refused it, and sends it again after a reconnection. It knows no sockets and no clock.
import * as v from "valibot";
import { CountSchema } from "../core/json.ts";
import { LIMITS } from "../core/limits.ts";
import type { Refusal } from "../core/puzzle.ts";
import type { Action, Effect } from "../puzzles.ts";
import { type Round, step } from "../round/round.ts";
import { type AppliedEvent, applyUpdate } from "./apply.ts";
import { entrantOf, type Match } from "./match.ts";
import {
  type ClientMessage,
  type CommandMessage,
  CommandMessageSchema,
  type RoomCommand,
  type RoomRefusal,
  type ServerMessage,
} from "./messages.ts";
import { judgeMove } from "./play.ts";
import { modeOf } from "./settings.ts";
import { liveMatch, memberOf, type RoomState } from "./state.ts";

/** The unanswered commands of a member, each with the server's time as the client read it. */
export const HeldSchema = v.object({
  you: v.nullable(v.string()),
  pending: v.pipe(
    v.array(v.object({ order: CommandMessageSchema, now: CountSchema })),
    v.maxLength(LIMITS.unansweredCommands),
  ),
});
export type Held = v.InferOutput<typeof HeldSchema>;

export type News = {
  /** What has happened, except for this client's own moves, whose effects it has already shown. */
  applied: AppliedEvent[];
  /** This client's own move, as the server took it. */
  confirmed?: AppliedEvent;
  refused?: { command: RoomCommand; code: RoomRefusal };
  /** What the player wrote in the chat that was refused, or can't be sent because their seat has gone. */
  unsent?: string[];
};

export class Replica {
  /** The room as the server last told it. */
  room: RoomState | null = null;
  /** Whether the current connection has been welcomed, so that commands can go out. */
  online = false;
  readonly held: Held;
  #next = 1;
  #syncing = false;

  constructor(
    private readonly send: (message: ClientMessage) => void,
    held: Held = { you: null, pending: [] },
  ) {
    this.held = held;
  }

  get you(): string | null {
    return this.held.you;
  }

  disconnect(): void {
    this.online = false;
  }

  /** Returns false if too many commands are still unanswered. */
  submit(command: RoomCommand, now: number): boolean {
    if (!this.room || this.held.pending.length >= LIMITS.unansweredCommands) return false;
    const order: CommandMessage = { t: "do", n: this.#next++, command };
    if (!this.online) order.late = true;
    this.held.pending.push({ order, now: Math.max(0, Math.floor(now)) });
    if (this.online) this.send(order);
    return true;
  }

  /** Judges a move as the server will, and submits it unless it would be refused. */
  play(action: Action, now: number): { effects: Effect[] } | Refusal<RoomRefusal> {
    const match = this.room && liveMatch(this.room);
    if (!match) return { refused: "over" };
    if (match.pausedAt !== undefined) return { refused: "paused" };
    const board = entrantOf(match, this.you)?.board;
    const rounds = match.rounds.map((round, index) => index === board ? this.round()! : round);
    const ruling = judgeMove({ ...match, rounds }, this.you!, action, !this.online, now);
    if ("refused" in ruling) return ruling;
    if (!this.submit({ do: "play", match: match.number, action }, now)) return { refused: "not-allowed" };
    return { effects: ruling.judged?.effects ?? [] };
  }

  /** This client's board: the server's, with the moves that it has not yet confirmed played on top. */
  round(): Round | null {
    const match = this.room?.match;
    const entrant = match && entrantOf(match, this.you);
    if (!entrant) return null;
    let round = match.rounds[entrant.board];
    for (const { order: { command, late }, now } of this.unconfirmed()) {
      if (command.do !== "play" || !isPredictable(match, command.match, command.action)) continue;
      const result = step(round, {
        at: Math.max(round.at, Math.min(now, match.pausedAt ?? now) - match.startsAt),
        command: command.action,
        late,
        id: entrant.id,
      });
      if (!("refused" in result)) round = result.round;
    }
    return round;
  }

  receive(message: ServerMessage): News {
    const { held } = this;
    switch (message.t) {
      case "welcome":
        return { applied: [], unsent: this.#welcome(message) };
      case "update": {
        if (!this.room || this.#syncing || message.v <= this.room.version) break;
        if (message.v > this.room.version + 1) {
          this.#syncing = true;
          this.send({ t: "sync" });
          break;
        }
        const applied = applyUpdate(this.room, message);
        // Only the first event can be the sender's move. A later one is a team's shuffle falling due.
        const shown = message.by === this.you && message.events[0]?.is === "played";
        return shown ? { applied: applied.slice(1), confirmed: applied[0] } : { applied };
      }
      case "ack":
        held.pending = held.pending.filter(({ order }) => order.n > message.n);
        break;
      case "refused": {
        const refused = held.pending.find(({ order }) => order.n === message.n);
        held.pending = held.pending.filter((entry) => entry !== refused);
        if (!refused) break;
        const { command } = refused.order;
        return { applied: [], refused: { command, code: message.code }, unsent: chatIn([refused]) };
      }
    }
    return { applied: [] };
  }

  /** Returns the chat that went with a lost seat. */
  #welcome({ you, last, room }: ServerMessage & { t: "welcome" }): string[] {
    const { held } = this;
    const arrived = room.chat.flatMap((said) => said.from.id === held.you && "text" in said ? said.text : []);
    const unsent = you === held.you
      ? []
      : chatIn(held.pending.splice(0)).filter((text) => !arrived.includes(text));
    held.you = you;
    this.room = room;
    this.#syncing = false;
    this.#next = Math.max(this.#next, last + 1, ...held.pending.map(({ order }) => order.n + 1));
    if (!this.online) this.#resend();
    return unsent;
  }

  #resend(): void {
    this.online = true;
    for (const { order } of this.held.pending) {
      order.late = true;
      this.send(order);
    }
  }

  /** The commands that the room doesn't show yet. */
  unconfirmed(): Held["pending"] {
    const done = (this.room && memberOf(this.room, this.you)?.done) ?? Infinity;
    return this.held.pending.filter(({ order }) => order.n > done);
  }
}

function chatIn(pending: Held["pending"]): string[] {
  return pending.flatMap(({ order: { command } }) => command.do === "say" ? command.text : []);
}

/** An action that is announced first doesn't happen at once. */
function isPredictable(match: Match, number: number, action: Action): boolean {
  return match.number === number && !match.verdict && !modeOf(match).announces(action);
}
