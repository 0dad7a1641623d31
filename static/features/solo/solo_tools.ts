// The tools that any solo game has, after its puzzle's own: undo and redo where the terms allow, and the demo.
import { readTerms } from "../../../game/core/terms.ts";
import type { Tool } from "../../board/toolbar.tsx";
import { announce } from "../../ui/notices.tsx";
import type { Run } from "./run.ts";
import { t } from "../../core/language.ts";

export function soloTools({ game, demo }: Run, startDemo: () => void): Tool[] {
  const { spec, past, future } = game.round;
  const travel = (way: "undo" | "redo", said: string): void =>
    void (game.send({ do: way, hintsStaySpent: true }) ?? announce(said));
  const history: Tool[] = [
    { icon: "undo", label: t.undo, key: "z", disabled: !past.length, run: () => travel("undo", t.undone) },
    { icon: "redo", label: t.redo, key: "y", disabled: !future.length, run: () => travel("redo", t.redone) },
  ];
  return [
    ...readTerms(spec.terms).undo ? history : [],
    demo.isPlaying
      ? { icon: "hand", label: t.takeOver, key: "d", run: () => demo.stop() }
      : { icon: "bot", label: t.demo, key: "d", run: startDemo },
  ];
}
