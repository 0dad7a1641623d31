// One deal of any puzzle: a quick or relaxed game, a demo, or a shared link.
import { RULES } from "../../../game/puzzles.ts";
import { replaceWith } from "../../core/navigation/history.ts";
import type { DealRoute } from "../../core/navigation/routes.ts";
import { descriptorOf } from "../../puzzles/mod.ts";
import { describeSetup } from "../play/describe.ts";
import { endTrial, isTrial } from "./trial.ts";
import { t } from "../../core/language.ts";
import type { Way } from "./way.ts";

export const singleDeal: Way<DealRoute> = {
  title: (_, { setup, terms }) =>
    terms === "relaxed" ? `${t.relaxed} · ${describeSetup(setup)}` : describeSetup(setup),
  deal: ({ setup, mode, seed, scene }, random) => ({
    spec: { rules: RULES, setup, terms: mode === "relaxed" ? "relaxed" : "solo", seed: seed ?? random },
    isFresh: seed === undefined,
    picture: scene && `scene:${scene}`,
  }),
  newGame({ route, slot }) {
    if (route.seed === undefined) return;
    slot.close();
    return { ...route, seed: undefined };
  },
  next(run) {
    const { route } = run;
    if (isTrial(run)) return { label: t.backToDrawing, go: () => endTrial(run) };
    if ("layout" in route.setup && route.setup.layout) {
      return { label: t.openInEditor, go: () => replaceWith({ to: "editor", opening: route.setup }) };
    }
    const { nextSetup, chosenSetup } = descriptorOf(route.setup).solo;
    const setup = nextSetup(route.setup);
    if (!setup) return null;
    return {
      label: t.nextLevel,
      go() {
        chosenSetup.set(setup);
        replaceWith({ ...route, setup, seed: undefined });
      },
    };
  },
};
