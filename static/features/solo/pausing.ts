// Stops a game's clock while nobody can see its board.
import { useLayoutEffect } from "preact/hooks";
import { useWindowEvent } from "../../ui/hooks.ts";
import type { LocalGame } from "./local_game.ts";

export function usePauseWhenHidden(game: LocalGame): void {
  // A link may be opened in a background tab, which is hidden without ever having changed.
  const pauseIfHidden = (): void => void (document.hidden && game.pause());
  useLayoutEffect(pauseIfHidden, []);
  useWindowEvent("visibilitychange", pauseIfHidden);
  useWindowEvent("pagehide", () => game.pause());
}
