// How a setup is named: as the key of a personal best, and as the parameters of a link.
import type { Setups } from "../core/puzzle.ts";
import { mixSeed } from "../core/random.ts";
import { levelSetup, type LinkSetup, LinkSetupSchema } from "./levels.ts";
import { chosenSourceOf, faultOf, sourceOf } from "./source.ts";
import { rowsOf } from "./special/layout.ts";

export const setups: Setups<LinkSetup> = {
  schema: LinkSetupSchema,
  defaults: levelSetup(1),
  hasPicture: false,
  canDeal: (setup) => faultOf(setup) === null,

  keyOf(setup) {
    const { level, gravity, goal } = setup;
    const aim = goal ? `-${Object.values(goal).join("-")}` : "";
    const source = sourceOf(setup);
    switch (source.is) {
      case "level":
        return `link-${level}-${source.shape}-${gravity}${aim}`;
      case "layout":
        return `layout-${mixSeed(...rowsOf(source.layout))}-${level}-${source.kinds ?? 0}-${gravity}${aim}`;
      case "deck":
      case "hand":
        return `deck-${source.deck}-${source.cards ?? "all"}-${source.pairs ?? 0}-${gravity}`;
    }
  },

  linkParameters(setup, seed) {
    const { level, gravity } = setup;
    const common = { seed, gravity: unless(gravity, "none") };
    const source = chosenSourceOf(setup);
    switch (source.is) {
      case "level":
        return { level, ...common, shape: unless(source.shape, "full") };
      case "layout":
        return {
          layout: source.layout,
          kinds: source.kinds ?? undefined,
          level: unless(level, 1),
          ...common,
          view: setup.view ?? undefined,
        };
      case "deck":
        return {
          deck: source.deck,
          cards: source.cards ?? undefined,
          pairs: source.pairs ?? undefined,
          listen: setup.listen ?? undefined,
          ...common,
        };
    }
  },
};

/** A link leaves out what is usual. */
function unless<Value>(value: Value, usual: Value): Value | undefined {
  return value === usual ? undefined : value;
}
