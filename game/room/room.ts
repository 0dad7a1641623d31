// The authority over one room: it ties connections to members and turns their commands into updates.
import { LIMITS } from "../core/limits.ts";
import { Bots } from "./bots.ts";
import { applyEvent, closeUpdate, departure, type RoomEvent, type Update } from "./events.ts";
import { type SavedRoom, trackSecrets, updateEntry } from "./journal.ts";
import { entrantOf } from "./match.ts";
import type { CloseReason, CommandMessage, Hello, Leave, RoomRefusal, ServerMessage } from "./messages.ts";
import { sharesBoard } from "./mode.ts";
import type { Envelope, Outbox } from "./outbox.ts";
import type { Ruling } from "./play.ts";
import { admit, judge, type Sources } from "./referee.ts";
import { admitToSeries, openSeries } from "../series/door.ts";
import { arrange } from "../series/events.ts";
import { STANDINGS_TIME } from "../series/flow.ts";
import { hasWaitingName, roomFor, updateFor } from "../series/privacy.ts";
import { changesResults, formerMember } from "../series/secrets.ts";
import { modeOf } from "./settings.ts";
import { liveMatch, memberOf, type RoomState } from "./state.ts";
import { dueEvents, nextDeadline } from "./upkeep.ts";

/** A room that no person is in stays this long, so that its link survives a moment's absence. */
export const EMPTY_ROOM_LIFE = 60_000;

/** `keepSeries` is called whenever the results of a room's series have changed. */
export type RoomSources = Sources & { keepSeries?(saved: SavedRoom): void };

/** The command or the newcomer behind an update. */
type Cause = { by?: string; n?: number; token?: string; connection?: number };

export class Room {
  readonly state: RoomState;
  /** The member id of each connection. A member has at most one. */
  readonly #members = new Map<number, string>();
  /** Each member's latest refusals by rising command number. They are not stored, only kept to answer repeats. */
  readonly #refusals = new Map<string, { n: number; code: RoomRefusal }[]>();
  #bots: Bots | null = null;
  #emptySince: number | null = null;
  /** Until then a tick has nothing to do. Every move waits while the rooms tick, so they must be quick about it. */
  #idleUntil = 0;

  constructor(
    readonly saved: SavedRoom,
    private readonly outbox: Outbox,
    private readonly sources: RoomSources,
  ) {
    this.state = saved.state;
  }

  /** After a restart nobody is connected, and every seat is held anew. */
  reopen(now: number): void {
    const people = this.state.members.filter(({ bot }) => !bot);
    const events = people.map(({ id }): RoomEvent => ({ is: "changed", id, changes: { away: now } }));
    // The first release stored no maker, so its owner counts as one.
    const { owner } = this.state;
    if (owner && !this.saved.maker) events.push({ is: "changed", id: owner, changes: { maker: true } });
    // Everyone gets the time to come back before the next round starts without them.
    if (this.state.series?.nextAt) events.push(arrange({ nextAt: now + STANDINGS_TIME }));
    this.#commit({ events }, now);
    if (this.state.series) this.sources.keepSeries?.(this.saved);
  }

  memberWith(token: string): string | undefined {
    return Object.keys(this.saved.tokens).find((id) => this.saved.tokens[id] === token);
  }

  /** Seats a newcomer or gives a member their place back. Says why not, otherwise. */
  enter(connection: number, hello: Hello, now: number): CloseReason | null {
    if (this.saved.banned.includes(hello.token)) return "removed";
    if (
      hello.create && hello.series && !this.state.series && !this.saved.maker && !this.state.members.length
    ) {
      const events = openSeries(this.state, hello, this.sources);
      if ("refused" in events) return events.refused;
      this.#commit({ events }, now, { token: hello.as === "screen" ? undefined : hello.token });
    }
    let id = this.memberWith(hello.token);
    if (id === undefined) {
      const isMaker = this.saved.maker ? this.saved.maker === hello.token : this.state.owner === null;
      const member = this.state.series
        ? admitToSeries(
          this.state,
          hello,
          { isMaker, former: formerMember(this.saved, hello.token) },
          this.sources,
        )
        : admit(this.state, hello, this.sources);
      if ("refused" in member) return member.refused;
      id = member.id;
      if (hello.avatar !== undefined) member.avatar = hello.avatar;
      member.wins = this.saved.absent?.find(({ token }) => token === hello.token)?.wins ?? 0;
      const events: RoomEvent[] = [{ is: "joined", member }];
      if (isMaker && member.role !== "screen") events.push({ is: "changed", id, changes: { maker: true } });
      this.#commit({ events }, now, { token: hello.token });
    } else {
      // Connections are numbered as they open. On bad Wi-Fi an abandoned one's greeting may come last.
      if ([...this.#members].some(([other, member]) => member === id && other > connection)) {
        return "replaced";
      }
      this.#dismiss(id, "replaced");
      if (memberOf(this.state, id)!.away !== null) {
        this.#commit({ events: [{ is: "changed", id, changes: { away: null } }] }, now);
      }
      const { avatar } = hello;
      if (avatar !== undefined && avatar !== memberOf(this.state, id)!.avatar) {
        this.#commit({ events: [{ is: "changed", id, changes: { avatar } }] }, now);
      }
    }
    this.#members.set(connection, id);
    this.sync(connection, now);
    return null;
  }

  /** Gives up a seat from outside the room. The member is named, so a seat that was taken since is safe. */
  leave({ member, token }: Leave, now: number): void {
    if (this.saved.tokens[member] !== token) return;
    this.#commit({ events: [departure(memberOf(this.state, member)!, "left")] }, now);
  }

  sync(connection: number, now: number): void {
    const you = this.#members.get(connection);
    if (you === undefined) return;
    const room = roomFor(this.state, you);
    this.outbox.send(this.#envelope([connection], { t: "welcome", you, last: this.#last(you), now, room }));
  }

  command(connection: number, message: CommandMessage, now: number): void {
    const id = this.#members.get(connection);
    if (id === undefined) return;
    const { n } = message;
    let lazy: number | undefined;
    if (n > this.#last(id)) {
      const ruling = judge(this.state, memberOf(this.state, id)!, message, now, this.sources);
      if ("refused" in ruling) {
        const refusals = [...this.#refusals.get(id) ?? [], { n, code: ruling.refused }];
        this.#refusals.set(id, refusals.slice(-LIMITS.unansweredCommands));
      } else if (this.#commit(ruling, now, { by: id, n, connection })) lazy = connection;
    }
    const refusal = this.#refusals.get(id)?.find((refusal) => refusal.n === n);
    if (refusal) return this.outbox.send(this.#envelope([connection], { t: "refused", ...refusal }));
    this.outbox.acknowledge({ room: this.state.id, to: [connection], text: `{"t":"ack","n":${n}}`, lazy });
  }

  point(connection: number, tile: number | null): void {
    const id = this.#members.get(connection);
    const match = liveMatch(this.state);
    if (id === undefined || !match || !sharesBoard(modeOf(match))) return;
    const board = entrantOf(match, id)?.board;
    if (board === undefined) return;
    const elsewhere = new Set(match.entrants.filter((each) => each.board !== board).map((each) => each.id));
    const others = [...this.#members].filter(([, other]) => other !== id && !elsewhere.has(other));
    this.outbox.send(this.#envelope(others.map(([other]) => other), { t: "point", id, tile }));
  }

  drop(connection: number, now: number): void {
    const id = this.#members.get(connection);
    if (id === undefined) return;
    this.#members.delete(connection);
    this.#commit({ events: [{ is: "changed", id, changes: { away: now } }] }, now);
  }

  /** Lets time pass. Returns false once the room has expired. */
  tick(now: number): boolean {
    if (now < this.#idleUntil) return true;
    const events = dueEvents(this.state, now, this.sources);
    if (events.length > 0) this.#commit({ events }, now);
    this.#runBots(now);
    this.#emptySince = this.state.members.some(({ bot }) => !bot) ? null : this.#emptySince ?? now;
    return this.#emptySince === null || now - this.#emptySince < EMPTY_ROOM_LIFE;
  }

  close(why: CloseReason): void {
    for (const id of [...this.#members.values()]) this.#dismiss(id, why);
  }

  #runBots(now: number): void {
    const match = liveMatch(this.state);
    if (!match || match.pausedAt !== undefined) return void (this.#bots = null);
    if (this.#bots?.match !== match) this.#bots = new Bots(match, this.sources.random);
    this.#bots.act(now, (id, command) => {
      const ruling = judge(this.state, memberOf(this.state, id)!, { command }, now, this.sources);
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
    const { state } = this;
    const update: Update = { t: "update", v: state.version + 1, events, by, n };
    for (const event of events) applyEvent(state, event, event === events[0] ? judged : undefined);
    for (
      let due = dueEvents(state, now, this.sources);
      due.length > 0;
      due = dueEvents(state, now, this.sources)
    ) {
      for (const event of due) applyEvent(state, event);
      update.events = [...update.events, ...due];
    }
    closeUpdate(state, update);
    trackSecrets(this.saved, update, token);
    if (state.series && changesResults(state.series, update)) this.sources.keepSeries?.(this.saved);
    const onlyPeople = state.members.length > 0 && state.members.every(({ bot }) => !bot);
    this.#idleUntil = onlyPeople && this.#emptySince === null ? nextDeadline(state, now) : 0;

    const text = JSON.stringify(update);
    this.outbox.write(updateEntry(state.id, text, token));
    const to = [...this.#members.keys()];
    const isPlain = this.#mayPublishBeforeStored(update.events);
    if (isPlain) this.outbox.send({ room: state.id, to, text, lazy: connection });
    else if (update.events.some(hasWaitingName)) this.#sendToEach(update);
    else this.outbox.sendWhenStored({ room: state.id, to, text });

    for (const event of update.events) {
      if (event.is !== "left") continue;
      this.#dismiss(event.id, event.why === "removed" ? "removed" : "left");
      this.#refusals.delete(event.id);
    }
    return isPlain;
  }

  #sendToEach(update: Update): void {
    for (const [connection, id] of this.#members) {
      this.outbox.sendWhenStored(this.#envelope([connection], updateFor(this.state, update, id)));
    }
  }

  /** A plain move on a player's own board affects nobody else, and its client can send it again. */
  #mayPublishBeforeStored(events: RoomEvent[]): boolean {
    const [event] = events;
    if (events.length !== 1 || event.is !== "played") return false;
    const match = this.state.match!;
    // In a series others play on after the last move, whose time is the player's place.
    return !sharesBoard(modeOf(match)) &&
      !(match.series && match.rounds[entrantOf(match, event.id)!.board].status === "won");
  }

  #dismiss(id: string, why: CloseReason): void {
    for (const [connection, member] of this.#members) {
      if (member !== id) continue;
      this.#members.delete(connection);
      this.outbox.dismiss(this.state.id, connection, why);
    }
  }

  /** The member's highest command number, whether that command was accepted or refused. */
  #last(id: string): number {
    return Math.max(memberOf(this.state, id)!.done, this.#refusals.get(id)?.at(-1)?.n ?? 0);
  }

  #envelope(to: number[], message: ServerMessage): Envelope {
    return { room: this.state.id, to, text: JSON.stringify(message) };
  }
}
