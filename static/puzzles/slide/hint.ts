// The picture puzzle's hint, which only a solo game has. It lasts until a piece moves.
import { useSignal } from "@preact/signals";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { readTerms } from "../../../game/core/terms.ts";
import type { Game } from "../../board/game.ts";
import { itemTool, type Tool } from "../../board/toolbar.tsx";
import { playSound } from "../../core/audio/mod.ts";
import { announce } from "../../ui/notices.tsx";
import { Adviser, startSolver } from "./adviser.ts";
import { t } from "../../core/language.ts";

export function useHint(game: Game<"slide">, onAsk: () => void): { tools: Tool[]; pointAt?: number[] } {
  const isOffered = readTerms(game.round.spec.terms).players === "alone";
  const adviser = useMemo(() => new Adviser(), []);
  /** The pieces as they lay when the hint was asked for, and the piece to slide once the solver has answered. */
  const hint = useSignal<{ tiles: number[]; piece?: number } | null>(null);
  const tilesNow = (): number[] => game.round.position.tiles;
  useLayoutEffect(() => {
    if (isOffered) startSolver();
    return () => void (hint.value = null);
  }, []);

  async function ask(): Promise<void> {
    onAsk();
    const tiles = tilesNow();
    if (hint.value?.tiles === tiles || game.send({ do: "hint" })) return;
    hint.value = { tiles };
    const piece = await adviser.nextPiece(tiles);
    if (hint.value?.tiles !== tilesNow() || tiles !== tilesNow()) return;
    playSound("hint");
    announce(t.hintPiece(piece));
    hint.value = { tiles, piece };
  }

  const piece = hint.value?.tiles === tilesNow() ? hint.value.piece : undefined;
  return {
    tools: isOffered ? [itemTool("hint", ask)] : [],
    pointAt: piece === undefined ? undefined : [piece],
  };
}
