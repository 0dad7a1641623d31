// The connections of one room: which member each belongs to, and what each is sent.
import type { RoomEvent, Update } from "./events.ts";
import { FEATURES } from "./features.ts";
import { entrantOf } from "./match.ts";
import type { CloseReason, ServerMessage } from "./messages.ts";
import { sharesBoard } from "./mode.ts";
import type { Envelope, Outbox } from "./outbox.ts";
import { modeOf } from "./settings.ts";
import { liveMatch, type RoomState } from "./state.ts";

const VIEWS = FEATURES.flatMap(({ view }) => view ?? []);

export class Audience {
  /** The member id of each connection. A member has at most one. */
  readonly #members = new Map<number, string>();

  constructor(private readonly room: RoomState, private readonly outbox: Outbox) {}

  get size(): number {
    return this.#members.size;
  }

  memberAt(connection: number): string | undefined {
    return this.#members.get(connection);
  }

  connectionOf(id: string): number | undefined {
    return [...this.#members].find(([, member]) => member === id)?.[0];
  }

  add(connection: number, id: string): void {
    this.#members.set(connection, id);
  }

  forget(connection: number): void {
    this.#members.delete(connection);
  }

  /** Ends a member's connection, if they have one. */
  dismiss(id: string, why: CloseReason): void {
    const connection = this.connectionOf(id);
    if (connection === undefined) return;
    this.forget(connection);
    this.outbox.dismiss(this.room.id, connection, why);
  }

  dismissAll(why: CloseReason): void {
    for (const id of [...this.#members.values()]) this.dismiss(id, why);
  }

  tell(connection: number, message: ServerMessage): void {
    this.outbox.send(this.#envelope([connection], message));
  }

  /** The room as this member may see it. */
  snapshotFor(viewer: string): RoomState {
    return VIEWS.reduce((room, view) => view.room(room, viewer), this.room);
  }

  /**
   * Sends an update, whose JSON is `text`, to everyone. Returns whether it went out before it is stored, in which case
   * the connection of the `mover` has already shown it.
   */
  publish(update: Update, text: string, mover?: number): boolean {
    const { room, outbox } = this;
    if (isPlainMove(room, update.events)) {
      outbox.send({ room: room.id, to: [...this.#members.keys()], text, lazy: mover });
      return true;
    }
    const seeAll: number[] = [];
    for (const [connection, viewer] of this.#members) {
      const events = update.events.map((event) =>
        VIEWS.reduce((seen, view) => view.event(room, seen, viewer), event)
      );
      if (events.every((event, index) => event === update.events[index])) seeAll.push(connection);
      else outbox.sendWhenStored(this.#envelope([connection], { ...update, events }));
    }
    outbox.sendWhenStored({ room: room.id, to: seeAll, text });
    return false;
  }

  /** Shows the tile that a player has selected on a shared board to all but the players of other boards. */
  point(id: string, tile: number | null): void {
    const match = liveMatch(this.room);
    const board = match && sharesBoard(modeOf(match)) ? entrantOf(match, id)?.board : undefined;
    if (board === undefined) return;
    const elsewhere = new Set(match!.entrants.filter((each) => each.board !== board).map((each) => each.id));
    const others = [...this.#members].filter(([, other]) => other !== id && !elsewhere.has(other));
    this.outbox.send(this.#envelope(others.map(([other]) => other), { t: "point", id, tile }));
  }

  #envelope(to: number[], message: ServerMessage): Envelope {
    return { room: this.room.id, to, text: JSON.stringify(message) };
  }
}

/**
 * Such a move affects nobody else, and its client can send it again if it is lost. One that clears a board is not
 * plain even where the others play on, since its time is the player's place.
 */
function isPlainMove({ match }: RoomState, events: RoomEvent[]): boolean {
  const [event] = events;
  if (events.length !== 1 || event.is !== "played" || sharesBoard(modeOf(match!))) return false;
  return match!.rounds[entrantOf(match!, event.id)!.board].status !== "won";
}
