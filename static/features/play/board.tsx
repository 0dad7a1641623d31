// A game's board on the screen, in the view of whichever puzzle it is, unless its mode brings a board of its own.
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { BoardProps, BoardView } from "../../board/game.ts";
import { isGentleHere } from "../../board/gentle.ts";
import { descriptorOf } from "../../puzzles/mod.ts";
import { describeMatchMode } from "./describe.ts";

export function Board(props: BoardProps): JSX.Element {
  const { game, whose, ...options } = props;
  const ModeBoard = game.sitting && describeMatchMode(game.sitting.match).Board;
  if (ModeBoard) return <ModeBoard {...props} />;
  const open = (parent: HTMLElement): BoardView =>
    new (descriptorOf(game.round.position).board.viewFor(game))(parent, game, whose, options);
  return <ViewBox {...props} open={open} />;
}

/** Holds the view that `open` makes, for as long as the game is the same. */
export function ViewBox(
  { game, whose: _, open, ...options }: BoardProps & { open(parent: HTMLElement): BoardView },
): JSX.Element {
  const element = useRef<HTMLDivElement>(null);
  const view = useRef<BoardView>();
  useLayoutEffect(() => {
    view.current = open(element.current!);
    return () => view.current!.dispose();
  }, [game]);
  useLayoutEffect(() => view.current!.configure(options));
  return <div class="board" data-gentle={isGentleHere(game.round.spec) || undefined} ref={element} />;
}
