// The ways of playing alone, by the address that their saves are found at. The arcade keeps its runs itself, and
// opens its way from its front page.
import type { ComponentType, JSX } from "preact";
import { puzzleOf } from "../game/puzzles.ts";
import type { Spec } from "../game/round/round.ts";
import { t } from "./core/language.ts";
import type { SoloRoute } from "./core/navigation/routes.ts";
import { RoundScreen, roundTitle } from "./features/campaign/campaign_way.tsx";
import { DailyScreen } from "./features/daily/daily_way.tsx";
import { describeDay } from "./features/play/describe.ts";
import { DealScreen, dealTitle } from "./features/solo/deal_way.tsx";
import type { WayProps } from "./features/solo/way.ts";
import { lateScreen } from "./ui/on_demand.tsx";
import { SOLO } from "./part_list.ts";

/** The start screen names a saved game by its `title`, without fetching the way's code. */
type Listed<R extends SoloRoute> = {
  title(route: R, spec: Spec): string;
  Screen: ComponentType<WayProps<R>>;
};

const PracticeScreen = lateScreen(SOLO, (p) => p.PracticeScreen);

const WAYS: { [To in SoloRoute["to"]]: Listed<Extract<SoloRoute, { to: To }>> } = {
  deal: {
    title: (_, spec) => dealTitle(spec),
    Screen({ route, by }) {
      const Screen = puzzleOf(route.setup).cards?.deckOf(route.setup) ? PracticeScreen : DealScreen;
      return <Screen route={route} by={by} />;
    },
  },
  round: { title: roundTitle, Screen: RoundScreen },
  daily: { title: ({ day }) => describeDay(day!), Screen: DailyScreen },
  stage: {
    title: ({ stage }) => `${t.journey} · ${t.stageN(stage)}`,
    Screen: lateScreen(SOLO, (p) => p.StageScreen),
  },
};

/** A way only ever meets its own routes, so each can pass for one that takes them all. */
const ways = WAYS as Record<SoloRoute["to"], Listed<SoloRoute>>;

export function titleOf(route: SoloRoute, spec: Spec): string {
  return ways[route.to].title(route, spec);
}

export function WayScreen({ route, by }: WayProps<SoloRoute>): JSX.Element {
  const { Screen } = ways[route.to];
  return <Screen route={route} by={by} />;
}
