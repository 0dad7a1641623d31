// The ways of playing alone, by the route that leads to each.
// A way is one round with one save. The arcade and a deck's practice string rounds together and carry state from
// one to the next, so each has a screen of its own over the parts in `solo/`.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Spec } from "../game/round/round.ts";
import type { Arrival } from "./core/navigation/history.ts";
import type { SoloRoute } from "./core/navigation/routes.ts";
import { withSpecialView } from "./puzzles/special/descriptor.tsx";
import { onDemand } from "./ui/on_demand.tsx";
import { t } from "./core/language.ts";
import { singleDeal } from "./features/solo/deal_way.tsx";
import { SoloScreen } from "./features/solo/solo_screen.tsx";
import type { Way } from "./features/solo/way.ts";
import { campaign } from "./features/campaign/campaign_way.tsx";
import { daily } from "./features/daily/daily_way.tsx";

/** A way whose code comes on demand. The start screen names its saved games without it. */
type OnDemandWay<R extends SoloRoute> = Pick<Way<R>, "title"> & { load(): Promise<Way<R>> };
type Listed<R extends SoloRoute = SoloRoute> = Way<R> | OnDemandWay<R>;

const WAYS: { [To in SoloRoute["to"]]: Listed<Extract<SoloRoute, { to: To }>> } = {
  deal: singleDeal,
  round: campaign,
  daily,
  stage: {
    title: ({ stage }) => `${t.journey} · ${t.stageN(stage)}`,
    load: async () => (await withSpecialView(import("./features/journey/stage_way.tsx"))).stageWay,
  },
};

/** A way only ever meets its own routes, so each can pass for one that takes them all. */
const ways = WAYS as Record<SoloRoute["to"], Listed>;

export function titleOf(route: SoloRoute, spec: Spec): string {
  return ways[route.to].title(route, spec);
}

export function WayScreen({ route, by }: { route: SoloRoute; by: Arrival }): JSX.Element {
  const [Screen] = useState(() => {
    const listed = ways[route.to];
    const screenOf = (way: Way) => (): JSX.Element => <SoloScreen way={way} route={route} by={by} />;
    return "load" in listed ? onDemand(() => listed.load().then(screenOf)) : screenOf(listed);
  });
  return <Screen />;
}
