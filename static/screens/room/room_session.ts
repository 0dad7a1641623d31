// This page's stay in one room: the connection to the host, the replica, the server's clock, and the held commands.
import { ulid } from "ulid";
import * as v from "valibot";
import type { CloseReason, Hello, RoomCommand, ServerMessage } from "../../../game/room/messages.ts";
import { HeldSchema, type News, Replica } from "../../../game/room/replica.ts";
import { type Member, memberOf, type RoomState } from "../../../game/room/state.ts";
import { GREETING, HostConnection } from "../../core/net/host_connection.ts";
import { identity, newSecret, tabTokens } from "../../core/storage/identity.ts";
import { friendlyName, ownName } from "../../core/storage/own_name.ts";
import { Stored } from "../../core/storage/stored.ts";
import { Signal } from "../../core/store.ts";
import { toast } from "../../ui/notices.tsx";
import { t } from "../../core/wording/mod.ts";
import { ServerClock } from "./server_clock.ts";

/** After this long without the host the board locks, so that few moves rest on a guess. */
const LOCK_AFTER = 3000;
/** Someone who waits outside a match is let in once it has ended, unless the page is hidden. */
const KNOCK_AGAIN = 3000;
/** Sent twice by a double click, these would start a match and then be refused because of it. */
const STARTERS: RoomCommand["do"][] = ["ready", "start"];

/** Kept per tab, so that commands survive a reload until the host has stored them. */
const heldCommands = new Stored(
  "held",
  v.nullable(v.object({ room: v.string(), held: HeldSchema })),
  null,
  "sessionStorage",
);

export class RoomSession extends Signal<News> {
  readonly id: string;
  readonly replica: Replica;
  /** Why the host ended the stay, if it did. */
  closeReason: CloseReason | null = null;
  /** Whether the host has been out of reach for a while. */
  isCutOff = false;
  /** The tile that each other player has selected on a shared board. */
  readonly points = new Map<string, number>();
  /** What the player has typed in the chat box and not yet sent. */
  draft = "";
  #connection: HostConnection | null = null;
  #create: boolean;
  readonly #clock = new ServerClock();
  #knockTimer: ReturnType<typeof setInterval> | undefined;
  #lockTimer: ReturnType<typeof setTimeout> | null = null;

  constructor(id: string | null, private as: Hello["as"]) {
    super();
    this.id = id ?? ulid();
    this.#create = id === null;
    const kept = heldCommands.value;
    this.replica = new Replica(
      (message) => this.#connection?.send(message),
      kept?.room === id ? kept.held : undefined,
    );
    this.connect(as);
  }

  get room(): RoomState | null {
    return this.replica.room;
  }

  get me(): Member | undefined {
    return this.room ? memberOf(this.room, this.replica.you) : undefined;
  }

  get isOwner(): boolean {
    return this.room?.owner === this.replica.you;
  }

  get token(): string {
    if (this.as === "screen" && !tabTokens.value.screen) tabTokens.change({ screen: newSecret() });
    return tabTokens.value[this.as === "screen" ? "screen" : "player"] ?? identity.token;
  }

  /** The server's clock. */
  now(): number {
    return this.#clock.now();
  }

  connect(as = this.as): void {
    this.as = as;
    this.closeReason = null;
    this.#knock();
    this.#tell();
  }

  joinAsAnother(): void {
    tabTokens.change({ player: newSecret() });
    this.connect("player");
  }

  do(command: RoomCommand): void {
    const { pending } = this.replica.held;
    const isRepeat = JSON.stringify(command) === JSON.stringify(pending[pending.length - 1]?.order.command);
    if (isRepeat && STARTERS.includes(command.do)) return;
    this.replica.submit(command, this.now());
    this.keepHeld();
  }

  point(tile: number | null): void {
    if (this.replica.online) this.#connection?.send({ t: "point", tile });
  }

  keepHeld(): void {
    heldCommands.set({ room: this.id, held: this.replica.held });
  }

  /** Gives the seat up. A page that is only closed or reloaded doesn't, and its seat is held. */
  leave(): void {
    if (this.replica.online) this.replica.submit({ do: "leave" }, this.now());
    heldCommands.set(null);
    this.dispose();
  }

  dispose(): void {
    clearInterval(this.#knockTimer);
    this.#connection?.close();
    this.#connection = null;
    this.replica.disconnect();
    this.#unlock();
  }

  #knock(): void {
    this.dispose();
    this.replica.room = null;
    this.#connection = new HostConnection({
      greeting: () => {
        const create = this.#create || undefined;
        const name = tabTokens.value.player ? friendlyName(tabTokens.value.player) : ownName();
        return { t: "hello", ...GREETING, room: this.id, token: this.token, name, as: this.as, create };
      },
      message: (message) => this.#receive(message),
      down: (since) => this.#lose(since),
    });
  }

  #receive(message: ServerMessage): void {
    if (message.t === "beat") return void (this.#clock.correct(message.now) && this.#tell());
    if (message.t === "bye") return this.#part(message.why);
    if (message.t === "point") {
      if (message.tile === null) this.points.delete(message.id);
      else this.points.set(message.id, message.tile);
      return this.#tell();
    }
    if (message.t === "welcome") {
      if (this.room && message.you !== this.replica.you) toast(t.seatExpired);
      this.#clock.set(message.now);
      this.points.clear();
      this.#create = false;
      this.closeReason = null;
      this.#unlock();
    }
    const news = this.replica.receive(message);
    if (message.t !== "update") this.keepHeld();
    for (const { event } of news.applied) {
      if (event.is === "started") this.points.clear();
      if (event.is === "changed" && "away" in event.changes) this.points.delete(event.id);
    }
    if (news.refused?.command.do === "say") this.draft ||= news.refused.command.text;
    this.emit(news);
  }

  /** A host that quits may be started again, with this room in it, so that is only a lost connection. */
  #part(why: CloseReason): void {
    if (why === "quit") return;
    this.dispose();
    this.closeReason = why;
    if (why === "under-way") {
      this.#knockTimer = setInterval(() => document.hidden || this.#knock(), KNOCK_AGAIN);
    }
    this.#tell();
  }

  #lose(since: number): void {
    this.replica.disconnect();
    this.#lockTimer ??= setTimeout(() => {
      this.isCutOff = true;
      this.#tell();
    }, LOCK_AFTER - since);
    this.#tell();
  }

  #unlock(): void {
    if (this.#lockTimer !== null) clearTimeout(this.#lockTimer);
    this.#lockTimer = null;
    this.isCutOff = false;
  }

  #tell(): void {
    this.emit({ applied: [] });
  }
}
