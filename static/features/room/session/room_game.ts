// One board of a room's match as a game: the player's own, with their unconfirmed moves on it, or another's.
import { computed } from "@preact/signals";
import { useMemo } from "preact/hooks";
import type { Action } from "../../../../game/puzzles.ts";
import { entrantOf, type Match, matchTime } from "../../../../game/room/match.ts";
import { sharesBoard } from "../../../../game/room/mode.ts";
import { modeOf } from "../../../../game/room/settings.ts";
import type { Command, Round } from "../../../../game/round/round.ts";
import type { Change, Game, PlayRefusal } from "../../../board/game.ts";
import type { Outlet } from "../../../board/outlet.ts";
import type { Presence } from "./presence.ts";
import type { RoomSession, SessionNews } from "./room_session.ts";

export function useRoomGame({ session }: Presence, match: Match, board: number, outlet?: Outlet): Game {
  return useMemo(() => new RoomGame(session, match, board, outlet), []);
}

class RoomGame implements Game {
  #latest: { match: Match; round: Round };

  /** A snapshot brings a new object for the same match. A later match gets a game of its own, and is ignored here. */
  readonly #state = computed(() => {
    const match = (this.session.version.value, this.session.replica.room?.match);
    const { matchKey } = this.session.kind;
    if (match && matchKey(match) === matchKey(this.#latest.match)) {
      this.#latest = {
        match,
        round: this.#isOwnIn(match) ? this.session.replica.round()! : match.rounds[this.board],
      };
    }
    return this.#latest;
  });

  constructor(
    private readonly session: RoomSession,
    match: Match,
    private readonly board: number,
    readonly outlet?: Outlet,
  ) {
    this.#latest = { match, round: match.rounds[board] };
  }

  /** Always the latest, but a component that reads it is drawn again only with the presence. */
  get #now(): { match: Match; round: Round } {
    return (this.session.presence.value, this.#state.peek());
  }

  get round(): Round {
    return this.#now.round;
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
    const change: Change = { effects: this.#isOwnIn(match) ? [...ownEffects] : [] };
    for (const { event, effects } of applied) {
      const mover = event.is === "played" ? entrantOf(match, event.id) : undefined;
      if (mover?.board !== this.board) continue;
      change.effects.push(...effects);
      if (sharesBoard(modeOf(match)) && mover.id !== this.session.replica.you) change.by = mover;
    }
    return change;
  }
}
