// One deal of any puzzle: a quick or relaxed game, a demo, a try of the editor's drawing, or a shared link.
import type { JSX } from "preact";
import { sourceOf } from "../../../game/link/source.ts";
import { RULES } from "../../../game/puzzles.ts";
import type { Spec } from "../../../game/round/round.ts";
import { replaceWith } from "../../core/navigation/history.ts";
import type { DealRoute } from "../../core/navigation/routes.ts";
import { descriptorOf } from "../../puzzles/mod.ts";
import { describeSetup } from "../play/describe.ts";
import { newSave, savedAt } from "./board_keeper.ts";
import type { Run } from "./run.ts";
import { type NextStep, SoloResult } from "./solo_result.tsx";
import { SoloScreen } from "./solo_screen.tsx";
import type { Way, WayProps } from "./way.ts";
import { t } from "../../core/language.ts";

export function DealScreen({ route, by }: WayProps<DealRoute>): JSX.Element {
  return <SoloScreen way={dealWay(route)} by={by} />;
}

export function dealTitle({ setup, terms }: Spec): string {
  return terms === "relaxed" ? `${t.relaxed} · ${describeSetup(setup)}` : describeSetup(setup);
}

function dealWay(route: DealRoute): Way {
  const { setup, mode, seed, scene } = route;
  return {
    route,
    deal(random) {
      const terms = mode === "relaxed" ? "relaxed" : "solo";
      const save = newSave(route, { rules: RULES, setup, terms, seed: seed ?? random }, seed === undefined);
      return scene ? { ...save, picture: `scene:${scene}` } : save;
    },
    saved: (by) => savedAt(route, by),
    look: (run) => ({
      title: dealTitle(run.game.round.spec),
      onLeave: mode === "trial" ? () => endTrial(run) : undefined,
    }),
    result: (props) => <SoloResult {...props} next={nextStep(route, props.run)} />,
    newGame({ keeper }) {
      if (seed === undefined) return;
      keeper.close();
      return { ...route, seed: undefined };
    },
  };
}

function nextStep(route: DealRoute, run: Run): NextStep | undefined {
  if (route.mode === "trial") return { label: t.backToDrawing, go: () => endTrial(run) };
  if (route.setup.puzzle === "link" && sourceOf(route.setup).is === "layout") {
    return { label: t.openInEditor, go: () => replaceWith({ to: "editor", opening: route.setup }) };
  }
  const { nextSetup, chosenSetup } = descriptorOf(route.setup).solo;
  const setup = nextSetup(route.setup);
  if (!setup) return;
  return {
    label: t.nextLevel,
    go() {
      chosenSetup.set(setup);
      replaceWith({ ...route, setup, seed: undefined });
    },
  };
}

/** A try of a drawing is not worth coming back to, so it leaves no save. */
function endTrial({ keeper }: Run): void {
  keeper.close();
  replaceWith({ to: "editor" });
}
