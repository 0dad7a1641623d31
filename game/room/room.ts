// The authority over one room: it turns greetings, commands and the passing of time into updates.
import { LIMITS } from "../core/limits.ts";
import { applyEvent, beginUpdate } from "./apply.ts";
import { Audience } from "./audience.ts";
import { Bots } from "./bots.ts";
import { arrival, comeback, opening, reopening } from "./door.ts";
import { departure, type Judgement, type Update } from "./events.ts";
import type { CommandContext, Sources } from "./feature.ts";
import { formatOf } from "./features.ts";
import { updateEntry } from "./journal.ts";
import type { CloseReason, CommandMessage, Hello, RoomRefusal } from "./messages.ts";
import type { Leave } from "./protocol.ts";
import type { Outbox } from "./outbox.ts";
import type { Ruling } from "./play.ts";
import { judge } from "./referee.ts";
import { type SavedRoom, trackSecrets } from "./saved.ts";
import { liveMatch, memberOf, type RoomState } from "./state.ts";
import { dueEvents, nextDeadline } from "./upkeep.ts";

/** A room that no person is in stays this long, so that its link survives a moment's absence. */
export const EMPTY_ROOM_LIFE = 60_000;

/** `onUpdate` lets the host keep something of a room, such as its results. */
export type RoomOptions = Sources & { onUpdate?(saved: SavedRoom, update: Update): void };

export type Amendment = (room: RoomState, sources: Sources) => Judgement;

/** The command or the newcomer behind an update. */
type Cause = { by?: string; n?: number; token?: string; connection?: number };

export class Room {
  readonly state: RoomState;
  /** When a person last came, went or did something, and for how long people have been in. A restart forgets both. */
  usedAt = 0;
  timeInUse = 0;
  readonly #audience: Audience;
  /** Each member's latest refusals by rising command number. They are not stored, only kept to answer repeats. */
  readonly #refusals = new Map<string, { n: number; code: RoomRefusal }[]>();
  #bots: Bots | null = null;
  #emptySince: number | null = null;
  /** Until then a tick has nothing to do. Every move waits while the rooms tick, so they must be quick about it. */
  #idleUntil = 0;

  constructor(
    readonly saved: SavedRoom,
    private readonly outbox: Outbox,
    private readonly options: RoomOptions,
  ) {
    this.state = saved.state;
    this.#audience = new Audience(saved.state, outbox);
  }

  /** Whether no person and no big screen is connected. */
  get isEmpty(): boolean {
    return this.#audience.size === 0;
  }

  /** Whether at most one is connected, and no match has begun. */
  get isIdle(): boolean {
    return this.#audience.size <= 1 && this.state.match === null;
  }

  reopen(now: number): void {
    this.#commit({ events: reopening(this.saved, now) }, now);
  }

  memberWith(token: string): string | undefined {
    return Object.keys(this.saved.tokens).find((id) => this.saved.tokens[id] === token);
  }

  /** Seats a newcomer or gives a member their place back. Says why not, otherwise. */
  enter(connection: number, hello: Hello, now: number): CloseReason | null {
    if (this.saved.banned.includes(hello.token)) return "removed";
    const id = this.memberWith(hello.token);
    const refusal = id === undefined ? this.#admit(hello, now) : this.#takeBack(id, connection, hello, now);
    if (refusal) return refusal;
    this.#noteUse(now);
    this.#audience.add(connection, this.memberWith(hello.token)!);
    this.sync(connection, now);
    return null;
  }

  /** Gives up a seat from outside the room. The member is named, so a seat that was taken since is safe. */
  leave({ member, token }: Leave, now: number): void {
    if (this.saved.tokens[member] !== token) return;
    this.#commit({ events: [departure(memberOf(this.state, member)!, "left")] }, now);
  }

  /** Applies what the host has decided outside the room. Returns why not, if it is refused. */
  amend(decide: Amendment, now: number): RoomRefusal | null {
    const events = decide(this.state, this.options);
    if ("refused" in events) return events.refused;
    if (events.length > 0) this.#commit({ events }, now);
    return null;
  }

  /** Puts a seat under another token. The room keeps its maker, who owns it again on coming back. */
  handOver(id: string, token: string, now: number): void {
    this.#commit({ events: [{ is: "changed", id, changes: { maker: false } }] }, now, { token });
  }

  sync(connection: number, now: number): void {
    const you = this.#audience.memberAt(connection);
    if (you === undefined) return;
    const room = this.#audience.snapshotFor(you);
    this.#audience.tell(connection, { t: "welcome", you, last: this.#lastCommand(you), now, room });
  }

  command(connection: number, { n, command, late }: CommandMessage, now: number): void {
    const id = this.#audience.memberAt(connection);
    if (id === undefined) return;
    this.#noteUse(now);
    let lazy: number | undefined;
    if (n > this.#lastCommand(id)) {
      const ruling = judge(this.#context(id, now), command, late);
      if ("refused" in ruling) {
        const refusals = [...this.#refusals.get(id) ?? [], { n, code: ruling.refused }];
        this.#refusals.set(id, refusals.slice(-LIMITS.unansweredCommands));
      } else if (this.#commit(ruling, now, { by: id, n, connection })) lazy = connection;
    }
    const refusal = this.#refusals.get(id)?.find((refusal) => refusal.n === n);
    if (refusal) return this.#audience.tell(connection, { t: "refused", ...refusal });
    this.outbox.acknowledge({ room: this.state.id, to: [connection], text: `{"t":"ack","n":${n}}`, lazy });
  }

  point(connection: number, tile: number | null): void {
    const id = this.#audience.memberAt(connection);
    if (id !== undefined) this.#audience.point(id, tile);
  }

  drop(connection: number, now: number): void {
    const id = this.#audience.memberAt(connection);
    if (id === undefined) return;
    this.#noteUse(now);
    this.#audience.forget(connection);
    this.#commit({ events: [{ is: "changed", id, changes: { away: now } }] }, now);
  }

  /** Lets time pass. Returns false once the room has expired. */
  tick(now: number): boolean {
    if (now < this.#idleUntil) return true;
    const events = dueEvents(this.state, now, this.options);
    if (events.length > 0) this.#commit({ events }, now);
    this.#runBots(now);
    this.#emptySince = this.state.members.some(({ bot }) => !bot) ? null : this.#emptySince ?? now;
    return this.#emptySince === null || now - this.#emptySince < EMPTY_ROOM_LIFE;
  }

  close(why: CloseReason): void {
    this.#audience.dismissAll(why);
  }

  #noteUse(now: number): void {
    if (!this.isEmpty) this.timeInUse += now - this.usedAt;
    this.usedAt = now;
  }

  #admit(hello: Hello, now: number): CloseReason | null {
    const { token, as } = hello;
    const opened = opening(this.saved, hello, this.options);
    if ("refused" in opened) return opened.refused;
    if (opened.length > 0) {
      this.#commit({ events: opened }, now, { token: as === "screen" ? undefined : token });
    }
    const events = arrival(this.saved, hello, this.options);
    if ("refused" in events) return events.refused;
    this.#commit({ events }, now, { token });
    return null;
  }

  #takeBack(id: string, connection: number, hello: Hello, now: number): CloseReason | null {
    // Connections are numbered as they open. On bad Wi-Fi an abandoned one's greeting may come last.
    if ((this.#audience.connectionOf(id) ?? connection) > connection) return "replaced";
    this.#audience.dismiss(id, "replaced");
    const member = memberOf(this.state, id)!;
    const events = [
      ...comeback(member, hello, this.options),
      ...formatOf(this.state).door.place(this.saved, member, hello),
    ];
    if (events.length > 0) this.#commit({ events }, now);
    return null;
  }

  #runBots(now: number): void {
    const match = liveMatch(this.state);
    if (!match || match.pausedAt !== undefined) return void (this.#bots = null);
    if (this.#bots?.match !== match) this.#bots = new Bots(match, this.options.random);
    this.#bots.act(now, (id, command) => {
      const ruling = judge(this.#context(id, now), command);
      if ("refused" in ruling) return false;
      this.#commit(ruling, now);
      return true;
    });
  }

  /**
   * Applies the events and all that follows from them as one update, then journals and publishes it. Returns whether
   * it was a plain move, which went out at once.
   */
  #commit({ events, judged }: Ruling, now: number, { by, n, token, connection }: Cause = {}): boolean {
    const { state, options } = this;
    const update: Update = { t: "update", v: state.version + 1, events, by, n };
    beginUpdate(state, update);
    for (const event of events) applyEvent(state, event, event === events[0] ? judged : undefined);
    for (let due = dueEvents(state, now, options); due.length > 0; due = dueEvents(state, now, options)) {
      for (const event of due) applyEvent(state, event);
      update.events = [...update.events, ...due];
    }
    trackSecrets(this.saved, update, token);
    options.onUpdate?.(this.saved, update);
    const onlyPeople = state.members.length > 0 && state.members.every(({ bot }) => !bot);
    this.#idleUntil = onlyPeople && this.#emptySince === null ? nextDeadline(state, now) : 0;

    const text = JSON.stringify(update);
    this.outbox.write(updateEntry(state.id, text, token));
    const isPlain = this.#audience.publish(update, text, connection);
    for (const event of update.events) {
      if (event.is !== "left") continue;
      this.#audience.dismiss(event.id, event.why === "removed" ? "removed" : "left");
      this.#refusals.delete(event.id);
    }
    return isPlain;
  }

  #context(id: string, now: number): CommandContext {
    return { room: this.state, sender: memberOf(this.state, id)!, now, sources: this.options };
  }

  /** The member's highest command number, whether that command was accepted or refused. */
  #lastCommand(id: string): number {
    return Math.max(memberOf(this.state, id)!.done, this.#refusals.get(id)?.slice(-1)[0]?.n ?? 0);
  }
}
