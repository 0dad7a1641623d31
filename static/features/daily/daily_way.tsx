// The daily board: the same deal for everyone on the host's day, with one ranked try.
import { daysOf, streaksOf } from "../../../game/players/profile.ts";
import { dailySpec } from "../../../game/records/tables.ts";
import type { DailyRoute } from "../../core/navigation/routes.ts";
import { directory } from "../../core/net/directory.ts";
import { noteDayTried, progress } from "../../core/storage/progress.ts";
import { describeDay } from "../play/describe.ts";
import { whyUnranked } from "../solo/ranking.ts";
import { isUnaided } from "../solo/rewards.ts";
import { t } from "../../core/language.ts";
import { DailyGate } from "./daily_gate.tsx";
import type { Way } from "../solo/way.ts";

/** Past its gate, the route names its day. */
export const daily: Way<DailyRoute> = {
  title: ({ day }) => describeDay(day!),
  deal: ({ day }, _, today) => ({
    spec: dailySpec(day!),
    isFresh: day === today && !progress.value.daysTried.includes(today),
  }),
  Gate: DailyGate,
  alwaysResumes: () => true,
  onOpen: ({ route }) => noteDayTried(route.day!),
  warning(risk, run) {
    // The board stays saved when the player goes on to a new game.
    if (risk === "new") return null;
    if (whyUnranked(run) === null) return risk === "demo" ? t.demoSpendsTry : t.restartSpendsTry;
  },
  extras(run) {
    const { today } = directory.value;
    if (run.route.day !== today || !isUnaided(run)) return {};
    // The win reaches the progress only once it is known whose it is.
    const { current } = streaksOf({ ...daysOf([progress.value]), [today]: run.game.round.at }, today);
    return { above: <p class="muted">{t.dailyTomorrow(current)}</p> };
  },
  newGame: ({ start }) => ({ to: "deal", setup: start.replay.spec.setup }),
  link: (route) => route,
};
