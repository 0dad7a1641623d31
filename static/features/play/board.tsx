// A game's board on the screen, in the view of whichever puzzle it is.
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { BoardOptions, BoardRole, BoardView, Game } from "../../board/game.ts";
import { isGentleHere } from "../../board/gentle.ts";
import { descriptorOf } from "../../puzzles/mod.ts";

export function Board(
  { game, whose, ...options }: { game: Game; whose: BoardRole } & BoardOptions,
): JSX.Element {
  const element = useRef<HTMLDivElement>(null);
  const view = useRef<BoardView>();
  useLayoutEffect(() => {
    const View = descriptorOf(game.round.position).board.viewFor(game);
    view.current = new View(element.current!, game, whose, options);
    return () => view.current!.dispose();
  }, [game]);
  useLayoutEffect(() => view.current!.configure(options));
  return <div class="board" data-gentle={isGentleHere(game.round.spec) || undefined} ref={element} />;
}
