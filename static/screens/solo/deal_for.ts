// Which deal an address stands for, and whether playing it now is a first attempt.
import { CAMPAIGN } from "../../../game/link/campaign.ts";
import { RULES } from "../../../game/puzzles.ts";
import { REPLAY_FORMAT } from "../../../game/round/replay.ts";
import type { Spec } from "../../../game/round/round.ts";
import { dailySpec } from "../../../game/round/tables.ts";
import { formatRoute, type SoloRoute } from "../../core/navigation/routes.ts";
import { newSecret } from "../../core/storage/identity.ts";
import { preferences } from "../../core/storage/preferences.ts";
import { progress } from "../../core/storage/progress.ts";
import type { Save } from "../../core/storage/saves.ts";

/** A game that has not begun. A daily route must name its day. */
export function dealFor(route: SoloRoute, today: string): Save {
  const { spec, isFresh } = specFor(route, today);
  const isDeal = route.to === "deal";
  return {
    id: newSecret(),
    hash: formatRoute(route),
    replay: { v: REPLAY_FORMAT, spec, log: [] },
    time: 0,
    attempt: isFresh ? "first" : "again",
    picture: isDeal && route.scene ? `scene:${route.scene}` : preferences.value.picture,
    parked: false,
  };
}

function specFor(route: SoloRoute, today: string): { spec: Spec; isFresh: boolean } {
  const [seed] = crypto.getRandomValues(new Uint32Array(1));
  switch (route.to) {
    case "round":
      return {
        spec: { rules: RULES, setup: CAMPAIGN[route.round - 1], terms: "campaign", seed },
        isFresh: true,
      };
    case "daily":
      return {
        spec: dailySpec(route.day!),
        isFresh: route.day === today && !progress.value.daysTried.includes(today),
      };
    case "deal": {
      const terms = route.mode === "relaxed" ? "relaxed" : "solo";
      const spec: Spec = { rules: RULES, setup: route.setup, terms, seed: route.seed ?? seed };
      return { spec, isFresh: route.seed === undefined };
    }
  }
}
