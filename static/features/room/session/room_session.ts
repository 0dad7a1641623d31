// This page's stay in one room: the connection to the host, the replica, the server's clock, and the held commands.
import { signal } from "@preact/signals";
import { ulid } from "ulid";
import * as v from "valibot";
import { CountSchema } from "../../../../game/core/json.ts";
import { unpack } from "../../../../game/room/packing.ts";
import type { Action, Effect } from "../../../../game/puzzles.ts";
import type { CloseReason, Hello, RoomCommand, ServerMessage } from "../../../../game/room/messages.ts";
import { HeldSchema, type News, Replica } from "../../../../game/room/replica.ts";
import type { SeriesRequest } from "../../../../game/series/commands.ts";
import { liveMatch, memberOf } from "../../../../game/room/state.ts";
import type { PlayRefusal } from "../../../board/game.ts";
import { Emitter } from "../../../core/emitter.ts";
import { language, t } from "../../../core/language.ts";
import { GREETING, HostConnection } from "../../../core/net/host_connection.ts";
import { sendLeave, withdrawLeave } from "../../../core/net/leave_outbox.ts";
import { newSecret, tabTokens } from "../../../core/storage/identity.ts";
import { friendlyName, ownName } from "../../players/own_name.ts";
import { me as localPlayer } from "../../../core/storage/players.ts";
import { Stored } from "../../../core/storage/stored.ts";
import { toast } from "../../../ui/notices.tsx";
import type { Presence } from "./presence.ts";
import { Pulse, type Reach, reachOf } from "./pulse.ts";
import { ServerClock } from "./server_clock.ts";

/** After this long without the host the board locks, so that few moves rest on a guess. */
const LOCK_AFTER = 3000;
/** Someone who waits outside a match, a locked room or a series is let in once they may be, unless the page is hidden. */
const RETRY_ENTRY = 3000;
/** A start that finds the host still reading the deck is sent again after this long, for so many times. */
const RETRY_START = { after: 300, times: 30 };
/** Sent twice by a double click, these would start a match and then be refused because of it. */
const STARTERS: RoomCommand["do"][] = ["ready", "start"];

/** Kept per tab, so that commands survive a reload until the host has stored them. So does `dismissed`. */
const heldCommands = new Stored(
  "held",
  v.nullable(v.object({ room: v.string(), held: HeldSchema, dismissed: v.optional(CountSchema) })),
  null,
  "sessionStorage",
);

/** `ownEffects` are those of a move that this page has just made, ahead of the server. */
export type SessionNews = News & { ownEffects?: Effect[] };

export class RoomSession {
  readonly id: string;
  readonly replica: Replica;
  /** Null until the host has let this page in. Moves renew it by the `Pulse`, and other news at once. */
  readonly presence = signal<Presence | null>(null);
  /** Counts the news, for what must not wait for the presence. */
  readonly version = signal(0);
  readonly news = new Emitter<SessionNews>();
  /** Why the host ended the stay, if it did. */
  readonly closeReason = signal<CloseReason | null>(null);
  /** Whether the host has been out of reach for a while. */
  readonly isCutOff = signal(false);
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
  /** Whether the room was a Party or a Class, whose owner can readmit, when this page was last in it. */
  isSeries = false;
  #connection: HostConnection | null = null;
  #create: boolean;
  /** A seat stays with the player who took it, whoever is chosen meanwhile. */
  readonly #ownToken = localPlayer().token;
  readonly #clock = new ServerClock();
  readonly #pulse = new Pulse(() => this.#renewPresence());
  #retryTimer: ReturnType<typeof setInterval> | undefined;
  #startTimer: ReturnType<typeof setTimeout> | undefined;
  #startsRetried = 0;
  #lockTimer: ReturnType<typeof setTimeout> | null = null;

  /** A new room is a Party or a Class if a `series` is asked for. */
  constructor(id: string | null, private as: Hello["as"], private readonly series?: SeriesRequest) {
    this.id = id ?? ulid();
    this.#create = id === null;
    const kept = heldCommands.value?.room === id ? heldCommands.value : null;
    this.replica = new Replica((message) => this.#connection?.send(message), kept?.held);
    this.dismissed.value = kept?.dismissed ?? 0;
    withdrawLeave(this.id, this.token);
    this.connect(as);
  }

  get token(): string {
    if (this.as === "screen" && !tabTokens.value.screen) tabTokens.change({ screen: newSecret() });
    return tabTokens.value[this.as === "screen" ? "screen" : "player"] ?? this.#ownToken;
  }

  /** The server's clock. */
  now(): number {
    return this.#clock.now();
  }

  connect(as = this.as): void {
    this.as = as;
    this.closeReason.value = null;
    this.#enter();
    this.#publish();
  }

  joinAsAnother(): void {
    tabTokens.change({ player: newSecret() });
    this.connect("player");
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
    if (this.replica.online) this.#connection?.send({ t: "point", tile });
  }

  #handBack(chat: string[]): void {
    this.draft.value = [...chat, this.draft.value].filter(Boolean).join(" ");
  }

  #keepHeld(): void {
    heldCommands.set({ room: this.id, held: this.replica.held, dismissed: this.dismissed.peek() });
  }

  /** Gives the seat up. A page that is only closed or reloaded doesn't, and its seat is held. */
  dispose(): void {
    const { online, you } = this.replica;
    if (online) this.replica.submit({ do: "leave" }, this.now());
    // Even a connection that seems alive may be dead. A seat that another tab has taken is that tab's to give up.
    if (you && !this.closeReason.peek()) {
      sendLeave({ t: "leave", room: this.id, member: you, token: this.token });
    }
    heldCommands.set(null);
    this.#pulse.stop();
    this.#disconnect();
  }

  #disconnect(): void {
    clearInterval(this.#retryTimer);
    clearTimeout(this.#startTimer);
    this.#connection?.close();
    this.#connection = null;
    this.replica.disconnect();
    this.#unlock();
  }

  #enter(): void {
    this.#disconnect();
    this.replica.room = null;
    this.#connection = new HostConnection({
      greeting: () => {
        const create = this.#create || undefined;
        const name = tabTokens.value.player ? friendlyName(tabTokens.value.player) : ownName();
        const player = localPlayer();
        return {
          t: "hello",
          ...GREETING,
          packed: true,
          room: this.id,
          token: this.token,
          name,
          avatar: player.name && player.token === this.token ? player.avatar : undefined,
          as: this.as,
          create,
          series: create && this.series && { ...this.series, language: language.peek() },
          unnamed: Boolean(tabTokens.value.player) || player.name === null || undefined,
        };
      },
      message: (message) => this.#receive(message),
      unpack,
      down: (since) => this.#lose(since),
    });
  }

  #receive(message: ServerMessage): void {
    if (message.t === "beat") return void (this.#clock.correct(message.now) && this.#publish());
    if (message.t === "bye") return this.#close(message.why);
    if (message.t === "point") {
      if (message.tile === null) this.points.delete(message.id);
      else this.points.set(message.id, message.tile);
      return this.#publish();
    }
    if (message.t === "welcome") {
      if (this.replica.room && message.you !== this.replica.you) toast(t.seatExpired);
      this.#clock.set(message.now);
      this.points.clear();
      this.#create = false;
      this.isSeries = Boolean(message.room.series);
      this.closeReason.value = null;
      this.#unlock();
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

  /** False once the host has had long enough. The match may start by itself meanwhile, if all become ready. */
  #putOffStart(): boolean {
    clearTimeout(this.#startTimer);
    if (++this.#startsRetried % RETRY_START.times === 0) return false;
    const start = (): void => void (liveMatch(this.replica.room!) || this.do({ do: "start" }));
    this.#startTimer = setTimeout(start, RETRY_START.after);
    return true;
  }

  /** A host that quits may be started again, with this room in it, so that is only a lost connection. */
  #close(why: CloseReason): void {
    if (why === "quit") return;
    this.#disconnect();
    this.closeReason.value = why;
    if (why === "under-way" || why === "room-locked" || (why === "removed" && this.isSeries)) {
      this.#retryTimer = setInterval(() => document.hidden || this.#enter(), RETRY_ENTRY);
    }
    this.#publish();
  }

  #lose(since: number): void {
    this.replica.disconnect();
    this.#lockTimer ??= setTimeout(() => {
      this.isCutOff.value = true;
      this.#publish();
    }, LOCK_AFTER - since);
    this.#publish();
  }

  #unlock(): void {
    if (this.#lockTimer !== null) clearTimeout(this.#lockTimer);
    this.#lockTimer = null;
    this.isCutOff.value = false;
  }

  #publish(news: SessionNews = { applied: [] }, reach: Reach = "more"): void {
    this.version.value = this.version.peek() + 1;
    this.#pulse.follow(reach);
    this.news.emit(news);
  }

  #renewPresence(): void {
    const { room, you, online } = this.replica;
    const me = room && memberOf(room, you);
    this.latestMatchSeen = (room && liveMatch(room)?.number) ?? this.latestMatchSeen;
    this.presence.value = me
      ? { session: this, room, me, isOwner: room.owner === you, isOnline: online }
      : null;
  }
}
