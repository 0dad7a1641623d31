// The computer at play: it shows each move, then makes it through the same commands as a player.
import { type Action, type Position, puzzleOf } from "../../../game/puzzles.ts";
import type { Game } from "../../board/game.ts";
import type { Adviser } from "../../puzzles/slide/adviser.ts";

/** Milliseconds for which a move is shown before it is made, and the rest after it. */
const PACE = { link: { show: 450, rest: 400 }, slide: { show: 160, rest: 160 } };

/** Plays until the round is over or the returned function is called. It waits while the round is paused. */
export function runDemo(game: Game, adviser: Adviser, point: (at: number[] | undefined) => void): () => void {
  const { show, rest } = PACE[game.round.position.puzzle];
  let stopped = false;
  let timer: ReturnType<typeof setTimeout> | undefined;

  async function choose(position: Position): Promise<Action> {
    if (position.puzzle === "slide") return { do: "slide", piece: await adviser.nextPiece(position.tiles) };
    return puzzleOf(position).plan(position, Math.random)[0];
  }

  async function turn(): Promise<void> {
    const { position, status } = game.round;
    if (status === "paused") return void (timer = setTimeout(turn, rest));
    if (status !== "playing") return;
    const action = await choose(position);
    if (stopped) return;
    point(action.do === "pair" ? [action.a, action.b] : action.do === "slide" ? [action.piece] : undefined);
    timer = setTimeout(() => {
      point(undefined);
      if (game.round.position === position) game.send(action);
      timer = setTimeout(turn, rest);
    }, show);
  }

  timer = setTimeout(turn, rest);
  return () => {
    stopped = true;
    clearTimeout(timer);
    point(undefined);
  };
}
