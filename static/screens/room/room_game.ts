// One board of a room's match as a game: the player's own, with their unconfirmed moves on it, or another's.
import type { Action } from "../../../game/puzzles.ts";
import { entrantOf, type Match } from "../../../game/room/match.ts";
import type { News } from "../../../game/room/replica.ts";
import type { Command, Round } from "../../../game/round/round.ts";
import type { Change, Game, PlayRefusal } from "../../board/game.ts";
import { Signal } from "../../core/store.ts";
import type { RoomSession } from "./room_session.ts";

export class RoomGame extends Signal<Change> implements Game {
  round: Round;
  #match: Match;
  readonly dispose: () => void;

  constructor(private readonly session: RoomSession, match: Match, private readonly board: number) {
    super();
    this.#match = match;
    this.round = this.#current();
    this.dispose = session.subscribe((news) => this.#follow(news));
  }

  get isTicking(): boolean {
    return !this.#match.verdict && !this.session.isCutOff && this.session.now() >= this.#match.startsAt;
  }

  time(): number {
    const { verdict, startsAt } = this.#match;
    return Math.max(0, (verdict?.at ?? this.session.now()) - startsAt);
  }

  send(command: Command): PlayRefusal | null {
    if (this.session.isCutOff) return "offline";
    const result = this.session.replica.play(command as Action, this.session.now());
    if ("refused" in result) return result.refused;
    this.session.keepHeld();
    this.round = this.#current();
    this.emit({ effects: result.effects });
    return null;
  }

  #current(): Round {
    const { replica } = this.session;
    const isOwn = entrantOf(this.#match, replica.you)?.board === this.board;
    return isOwn ? replica.round()! : this.#match.rounds[this.board];
  }

  /** A snapshot brings a new object for the same match; a later match is another game's business. */
  #follow({ applied }: News): void {
    const match = this.session.room?.match;
    if (match?.number !== this.#match.number || match.rounds[0].spec.seed !== this.round.spec.seed) return;
    this.#match = match;
    this.round = this.#current();
    const change: Change = { effects: [] };
    for (const { event, effects } of applied) {
      const mover = event.is === "played" ? entrantOf(match, event.id) : undefined;
      if (mover?.board !== this.board) continue;
      change.effects.push(...effects);
      if (match.rounds.length === 1 && mover.id !== this.session.replica.you) change.by = mover;
    }
    this.emit(change);
  }
}
