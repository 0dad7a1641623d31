// The daily board: the same deal for everyone on the host's day, with one ranked try.
import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { daysOf, streaksOf } from "../../../game/players/profile.ts";
import { dailySpec } from "../../../game/records/tables.ts";
import { IS_COPY } from "../../core/built_in.ts";
import { goToMenu, rename, replaceWith } from "../../core/navigation/history.ts";
import { type DailyRoute, formatRoute } from "../../core/navigation/routes.ts";
import { directory, refreshInfo } from "../../core/net/directory.ts";
import { progress } from "../../core/storage/progress.ts";
import { latestSaveAt, saves } from "../../core/storage/saves.ts";
import { Button } from "../../ui/button.tsx";
import { useLoaded } from "../../ui/hooks.ts";
import { Message } from "../../ui/page.tsx";
import { describeDay } from "../play/describe.ts";
import { newSave, savedAt } from "../solo/board_keeper.ts";
import { isUnaided, whyUnranked } from "../solo/ranking.ts";
import type { Run } from "../solo/run.ts";
import { SoloResult } from "../solo/solo_result.tsx";
import { SoloScreen } from "../solo/solo_screen.tsx";
import type { Way, WayProps } from "../solo/way.ts";
import { BoardTry } from "./board_try.ts";
import { t } from "../../core/language.ts";

/** First finds out which day it is on the host, since a device's own date may be wrong. */
export function DailyScreen({ route: { day }, by }: WayProps<DailyRoute>): JSX.Element {
  const { today: latest, hasHostDate } = directory.value;
  const isSaved = day !== undefined && latestSaveAt(formatRoute({ to: "daily", day })) !== undefined;
  const [today, setToday] = useState(IS_COPY ? latest : isSaved ? day : undefined);
  const [hadHostDate] = useState(hasHostDate);
  const hasAsked = useLoaded(refreshInfo, []) !== undefined;
  // A date that was heard earlier may be yesterday's, so it counts only once the host has had its chance to answer.
  const isSure = hasHostDate && (hasAsked || !hadHostDate);
  useLayoutEffect(() => void (isSure && setToday(today ?? latest)), [isSure]);
  const route: DailyRoute = { to: "daily", day: day ?? today };
  useLayoutEffect(() => rename(route), [today]);

  if (today === undefined) {
    return !hasAsked || isSure
      ? <Message title={t.loading} isWait />
      : (
        <Message title={t.noHostDate} text={t.noHostDateHelp}>
          <Button look="primary" onClick={() => replaceWith(route)}>{t.tryAgain}</Button>
          <Button onClick={() => setToday(latest)}>{t.useOwnDate}</Button>
          <Button look="quiet" onClick={goToMenu}>{t.menu}</Button>
        </Message>
      );
  }
  return route.day! <= today
    ? <SoloScreen way={dailyWay(route.day!, today)} by={by} />
    : (
      <Message title={t.dayToCome}>
        <Button look="primary" onClick={() => replaceWith({ to: "daily" })}>{t.daily}</Button>
      </Message>
    );
}

export function dailyWay(day: string, today: string): Way {
  const route: DailyRoute = { to: "daily", day };
  return {
    route,
    deal: () => newSave(route, dailySpec(day), day === today && !progress.value.daysTried.includes(day)),
    // The ranked try may have come from another device after a second one was begun here.
    saved: (by) =>
      saves.value.find(({ hash, attempt }) => hash === formatRoute(route) && attempt === "first") ??
        savedAt(route, by, () => true),
    followTry: (run) => new BoardTry(run, day),
    look: () => ({ title: describeDay(day), sharedLink: route }),
    result: (props) => <SoloResult {...props} extras={{ above: <Streak run={props.run} /> }} />,
    warning(risk, run) {
      // The board stays saved when the player goes on to a new game.
      if (risk === "new") return null;
      if (whyUnranked(run) === null) return risk === "demo" ? t.demoSpendsTry : t.restartSpendsTry;
    },
    newGame: ({ start }) => ({ to: "deal", setup: start.replay.spec.setup }),
  };
}

function Streak({ run }: { run: Run }): JSX.Element | null {
  const { today } = directory.value;
  if (run.day !== today || !isUnaided(run)) return null;
  // The win reaches the progress only once it is known whose it is.
  const { current } = streaksOf({ ...daysOf([progress.value]), [today]: run.game.round.at }, today);
  return <p class="muted">{t.dailyTomorrow(current)}</p>;
}
