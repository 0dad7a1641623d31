// Shows the screen for the present address, once all that it needs has come.
import { Fragment, type JSX } from "preact";
import { useErrorBoundary, useLayoutEffect } from "preact/hooks";
import { canDeal } from "../game/puzzles.ts";
import { IS_COPY } from "./core/built_in.ts";
import { t } from "./core/language.ts";
import { type Visit, visit } from "./core/navigation/history.ts";
import { screenOf } from "./core/navigation/routes.ts";
import { watchDirectory } from "./core/net/directory.ts";
import { ProxyNotice } from "./features/host/proxy_notice.tsx";
import { PlayerNotices } from "./features/players/player_notices.tsx";
import * as firstGame from "./parts/first_game.tsx";
import { descriptorOf } from "./puzzles/mod.ts";
import { BrokenLink, DeadEnd } from "./ui/dead_end.tsx";
import { Notices } from "./ui/notices.tsx";
import { AfterDownload, AfterPart, MissingPartNotice } from "./ui/on_demand.tsx";

export function App(): JSX.Element {
  const current = visit.value;
  const [error, recover] = useErrorBoundary((error) => console.error(error));
  const inRoom = current.route.to === "room";
  useLayoutEffect(() => inRoom ? undefined : watchDirectory(), [inRoom]);
  return (
    <>
      <Fragment key={current.count}>
        {error ? <DeadEnd title={t.pageFailed} onLeave={recover} /> : screenFor(current)}
      </Fragment>
      <PlayerNotices />
      <ProxyNotice />
      <MissingPartNotice />
      <Notices />
    </>
  );
}

function screenFor({ route, by }: Pick<Visit, "route" | "by">): JSX.Element {
  if (route.to === "broken") return <BrokenLink part={route.part} />;
  if ("setup" in route && route.setup && !canDeal(route.setup)) {
    const CannotDeal = descriptorOf(route.setup).setups.CannotDeal!;
    return <CannotDeal setup={route.setup} />;
  }
  if (IS_COPY && route.to === "room") return <DeadEnd title={t.playTogether} text={t.copyHasNoHost} />;
  if (IS_COPY && route.to === "deck-editor") return screenFor({ route: { to: "decks" }, by });

  const { part, show } = screenOf(route);
  if (part) return <AfterPart part={part} show={(exports) => show(exports, route, by)} />;
  const screen = show(firstGame, route, by);
  if (route.to !== "deal") return screen;
  const { setup } = route;
  return <AfterDownload download={() => descriptorOf(setup).board.download(setup)}>{screen}</AfterDownload>;
}
