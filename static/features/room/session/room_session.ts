// One seat in a room: its replica, the server's clock, and the commands that the room has yet to store.
import { type ReadonlySignal, signal } from "@preact/signals";
import type { Action, Effect } from "../../../../game/puzzles.ts";
import type { RoomCommand, ServerMessage } from "../../../../game/room/messages.ts";
import { type News, Replica } from "../../../../game/room/replica.ts";
import { liveMatch, memberOf, type RoomState } from "../../../../game/room/state.ts";
import type { PlayRefusal } from "../../../board/game.ts";
import { Emitter } from "../../../core/emitter.ts";
import { toast } from "../../../ui/notices.tsx";
import { PLAIN_ROOM, type RoomKind } from "../room_kind.ts";
import { t } from "../../../core/language.ts";
import type { HeldStore, RoomLink } from "./room_link.ts";
import type { Presence } from "./presence.ts";
import { Pulse, type Reach, reachOf } from "./pulse.ts";
import { ServerClock } from "./server_clock.ts";

/** A start that finds the host still reading the deck is sent again `after` this long, up to so many `times`. */
const RETRY_START = { after: 300, times: 30 };
/** Sent twice by a double click, these would start a match and then be refused because of it. */
const STARTERS: RoomCommand["do"][] = ["ready", "start"];

/** `ownEffects` are those of a move that this page has just made, ahead of the server. */
export type SessionNews = News & { ownEffects?: Effect[] };

export class RoomSession {
  readonly id: string;
  readonly replica: Replica;
  /** Null until this page has been let in. The `Pulse` decides how soon news renews it. */
  readonly presence = signal<Presence | null>(null);
  /** Counts the news, for what must not wait for the presence. */
  readonly version = signal(0);
  readonly news = new Emitter<SessionNews>();
  /** Whether the room has been out of reach for a while. */
  readonly isCutOff: ReadonlySignal<boolean>;
  /** What the player has typed in the chat box and not yet sent. */
  readonly draft = signal("");
  /** Whether the chat box had the keyboard when it was last taken off the page. */
  wasTyping = false;
  /** The number of the match whose result the player has put away. */
  readonly dismissed = signal(0);
  /** The tile that each other player has selected on a shared board. */
  readonly points = new Map<string, number>();
  /** The number of the latest match that was under way while this page was in the room. */
  latestMatchSeen = 0;
  /** What the room was when this page was last in it. */
  kind = PLAIN_ROOM;
  readonly #clock = new ServerClock();
  readonly #pulse = new Pulse(() => this.#renewPresence());
  #startTimer: ReturnType<typeof setTimeout> | undefined;
  #startsRetried = 0;

  constructor(
    private readonly link: RoomLink,
    private readonly store: HeldStore,
    private readonly kindOf: (room: RoomState) => RoomKind,
  ) {
    this.id = link.room;
    this.isCutOff = link.isCutOff;
    const kept = store.value?.room === this.id ? store.value : null;
    this.replica = new Replica((message) => link.send(message), kept?.held);
    this.dismissed.value = kept?.dismissed ?? 0;
    link.open({
      entering: () => {
        this.replica.room = null;
        this.#endStay();
      },
      receive: (message) => this.#receive(message),
      offline: () => this.#goOffline(),
      closed: () => this.#endStay(),
      mayBeReadmitted: () => this.kind.readmits,
    });
  }

  get token(): string {
    return this.link.token;
  }

  /** The server's clock. */
  now(): number {
    return this.#clock.now();
  }

  do(command: RoomCommand): void {
    const { pending } = this.replica.held;
    const isRepeat = JSON.stringify(command) === JSON.stringify(pending[pending.length - 1]?.order.command);
    if (isRepeat && STARTERS.includes(command.do)) return;
    const isHeld = this.replica.submit(command, this.now());
    if (!isHeld && command.do === "say") this.#handBack([command.text]);
    this.#keepHeld();
  }

  dismissResult(match: number): void {
    this.dismissed.value = match;
    this.#keepHeld();
  }

  /** Null if the move was taken. */
  play(action: Action): PlayRefusal | null {
    if (this.isCutOff.value) return "offline";
    const result = this.replica.play(action, this.now());
    if ("refused" in result) return result.refused;
    this.#keepHeld();
    this.#publish({ applied: [], ownEffects: result.effects }, "own");
    return null;
  }

  point(tile: number | null): void {
    if (this.replica.online) this.link.send({ t: "point", tile });
  }

  /** Gives the seat up. A page that is only closed or reloaded doesn't, and its seat is held. */
  dispose(): void {
    if (this.replica.online) this.replica.submit({ do: "leave" }, this.now());
    this.store.set(null);
    this.close(this.replica.you);
  }

  /** Ends the session. Unless the `leaver` is named the seat stays, as for whoever has taken it over. */
  close(leaver: string | null = null): void {
    this.link.leave(leaver);
    this.replica.disconnect();
    this.#pulse.stop();
    clearTimeout(this.#startTimer);
  }

  /** Puts what could not be sent back into the chat box. */
  #handBack(chat: string[]): void {
    this.draft.value = [...chat, this.draft.value].filter(Boolean).join(" ");
  }

  #keepHeld(): void {
    this.store.set({ room: this.id, held: this.replica.held, dismissed: this.dismissed.peek() });
  }

  #goOffline(): void {
    this.replica.disconnect();
    this.#publish();
  }

  #endStay(): void {
    clearTimeout(this.#startTimer);
    this.#goOffline();
  }

  #receive(message: ServerMessage): void {
    if (message.t === "beat") return void (this.#clock.correct(message.now) && this.#publish());
    if (message.t === "point") {
      if (message.tile === null) this.points.delete(message.id);
      else this.points.set(message.id, message.tile);
      return this.#publish();
    }
    if (message.t === "welcome") {
      if (this.replica.room && message.you !== this.replica.you) toast(t.seatExpired);
      this.#clock.set(message.now);
      this.points.clear();
    }
    const news = this.replica.receive(message);
    if (message.t !== "update") this.#keepHeld();
    for (const { event } of news.applied) {
      if (event.is === "started") {
        this.points.clear();
        this.#startsRetried = 0;
      }
      if (event.is === "changed" && "away" in event.changes) this.points.delete(event.id);
    }
    if (news.unsent?.length) this.#handBack(news.unsent);
    const isPutOff = news.refused?.code === "material-coming" && this.#putOffStart();
    this.#publish(isPutOff ? { applied: [] } : news, reachOf(message, this.replica));
  }

  /** Tries to start again soon, unless the match starts by itself meanwhile. False once the tries are used up. */
  #putOffStart(): boolean {
    clearTimeout(this.#startTimer);
    if (++this.#startsRetried % RETRY_START.times === 0) return false;
    const start = (): void => void (liveMatch(this.replica.room!) || this.do({ do: "start" }));
    this.#startTimer = setTimeout(start, RETRY_START.after);
    return true;
  }

  #publish(news: SessionNews = { applied: [] }, reach: Reach = "all"): void {
    this.version.value = this.version.peek() + 1;
    this.#pulse.follow(reach);
    this.news.emit(news);
  }

  #renewPresence(): void {
    const { room, you, online } = this.replica;
    if (room) this.kind = this.kindOf(room);
    const me = room && memberOf(room, you);
    this.latestMatchSeen = (room && liveMatch(room)?.number) ?? this.latestMatchSeen;
    this.presence.value = me
      ? { session: this, room, me, isOwner: room.owner === you, isOnline: online }
      : null;
  }
}
