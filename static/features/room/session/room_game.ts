// One board of a room's match as a game: the player's own, with their unconfirmed moves on it, or another's.
import { computed } from "@preact/signals";
import { useMemo } from "preact/hooks";
import type { Action } from "../../../../game/puzzles.ts";
import { entrantOf, type Match, matchTime } from "../../../../game/room/match.ts";
import { sharesBoard } from "../../../../game/room/mode.ts";
import { modeOf } from "../../../../game/room/settings.ts";
import type { RoomState } from "../../../../game/room/state.ts";
import type { Command, Round } from "../../../../game/round/round.ts";
import type { Change, Game, PlayRefusal, Sitting } from "../../../board/game.ts";
import type { Outlet } from "../../../board/outlet.ts";
import type { Presence } from "./presence.ts";
import type { RoomSession, SessionNews } from "./room_session.ts";

export function useRoomGame({ session, room }: Presence, match: Match, board: number, outlet?: Outlet): Game {
  return useMemo(() => new RoomGame(session, room, match, board, outlet), []);
}

type Latest = { room: RoomState; match: Match; round: Round };

class RoomGame implements Game {
  #latest: Latest;

  /** A snapshot brings a new object for the same match. A later match gets a game of its own, and is ignored here. */
  readonly #state = computed(() => {
    const match = (this.session.version.value, this.session.replica.room?.match);
    const { matchKey } = this.session.kind;
    if (match && matchKey(match) === matchKey(this.#latest.match)) {
      this.#latest = {
        room: this.session.replica.room!,
        match,
        round: this.#isOwnIn(match) ? this.session.replica.round()! : match.rounds[this.board],
      };
    }
    return this.#latest;
  });

  constructor(
    private readonly session: RoomSession,
    room: RoomState,
    match: Match,
    private readonly board: number,
    readonly outlet?: Outlet,
  ) {
    this.#latest = { room, match, round: match.rounds[board] };
  }

  /** Always the latest, but a component that reads it is drawn again only with the presence. */
  get #now(): Latest {
    return (this.session.presence.value, this.#state.peek());
  }

  get round(): Round {
    return this.#now.round;
  }

  get sitting(): Sitting {
    const { session, board } = this;
    const { room, match } = this.#now;
    const players = this.#isOwnIn(match) ? [session.replica.you!] : [];
    const send: Sitting["send"] = (_, command) =>
      session.isCutOff.value ? "offline" : (session.do(command), null);
    return { room, match, board, players, send };
  }

  get isTicking(): boolean {
    const { verdict, pausedAt } = this.#now.match;
    return !verdict && pausedAt === undefined && !this.session.isCutOff.value;
  }

  time(): number {
    const { match } = this.#now;
    return matchTime(match, this.session.now());
  }

  send(command: Command): PlayRefusal | null {
    return this.session.play(command as Action);
  }

  subscribe(listener: (change: Change) => void): () => void {
    return this.session.news.subscribe((news) => {
      const { match } = this.#now;
      if (match === this.session.replica.room?.match) listener(this.#changeIn(news, match));
    });
  }

  #isOwnIn(match: Match): boolean {
    return entrantOf(match, this.session.replica.you)?.board === this.board;
  }

  #changeIn({ applied, ownEffects = [] }: SessionNews, match: Match): Change {
    const events = applied.map(({ event }) => event);
    const change: Change = { effects: this.#isOwnIn(match) ? [...ownEffects] : [], events };
    for (const { event, effects } of applied) {
      const mover = event.is === "played" ? entrantOf(match, event.id) : undefined;
      if (mover?.board !== this.board) continue;
      change.effects.push(...effects);
      if (sharesBoard(modeOf(match)) && mover.id !== this.session.replica.you) change.by = mover;
    }
    return change;
  }
}
