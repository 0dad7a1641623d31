// The save of a game that has not begun.
import { REPLAY_FORMAT } from "../../../game/round/replay.ts";
import { formatRoute, type SoloRoute } from "../../core/navigation/routes.ts";
import { newSecret } from "../../core/storage/identity.ts";
import { preferences } from "../../core/storage/preferences.ts";
import type { Save } from "../../core/storage/saves.ts";
import { singleDeal } from "./deal_way.tsx";
import type { Way } from "./way.ts";

/** A daily route must name its day. */
export function dealFor(route: SoloRoute, today: string, way: Way = singleDeal): Save {
  const [seed] = crypto.getRandomValues(new Uint32Array(1));
  const { spec, isFresh, picture } = way.deal(route, seed, today);
  return {
    id: newSecret(),
    hash: formatRoute(route),
    replay: { v: REPLAY_FORMAT, spec, log: [] },
    time: 0,
    attempt: isFresh ? "first" : "again",
    picture: picture ?? preferences.value.picture,
    parked: false,
  };
}
