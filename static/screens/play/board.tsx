// A game's board on the screen, in the view of whichever puzzle it is.
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { LinkView } from "../../puzzles/link/link_view.ts";
import { SlideView } from "../../puzzles/slide/slide_view.ts";
import type { BoardOptions, BoardRole, BoardView, Game } from "../../board/game.ts";

const VIEWS = { link: LinkView, slide: SlideView };

export function Board(
  { game, whose, ...options }: { game: Game; whose: BoardRole } & BoardOptions,
): JSX.Element {
  const element = useRef<HTMLDivElement>(null);
  const view = useRef<BoardView>();
  useLayoutEffect(() => {
    view.current = new VIEWS[game.round.position.puzzle](element.current!, game, whose, options);
    return () => view.current!.dispose();
  }, [game]);
  useLayoutEffect(() => view.current!.configure(options));
  return <div class="board" ref={element} />;
}
