// Finds out which day it is on the host before a daily board opens, since a device's own date may be wrong.
import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { IS_COPY } from "../../core/built_in.ts";
import { goToMenu, rename, replaceWith } from "../../core/navigation/history.ts";
import { type DailyRoute, formatRoute } from "../../core/navigation/routes.ts";
import { directory, refreshInfo } from "../../core/net/directory.ts";
import { latestSaveAt } from "../../core/storage/saves.ts";
import { Button } from "../../ui/button.tsx";
import { useLoaded } from "../../ui/hooks.ts";
import { Message } from "../../ui/page.tsx";
import { t } from "../../core/language.ts";
import type { GateProps } from "../solo/way.ts";

export function DailyGate({ route: { day }, board }: GateProps<DailyRoute>): JSX.Element {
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
  return route.day! <= today ? board(route, today) : (
    <Message title={t.dayToCome}>
      <Button look="primary" onClick={() => replaceWith({ to: "daily" })}>{t.daily}</Button>
    </Message>
  );
}
