// A room on a TV or a projector: it needs no input, and can be read from across a room.
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { Match } from "../../../game/room/match.ts";
import { liveMatch, memberOf } from "../../../game/room/state.ts";
import { goToMenu } from "../../core/navigation/history.ts";
import { borrowTheme } from "../../puzzles/link/themes.ts";
import { IconButton } from "../../ui/button.tsx";
import { useIsBefore, useWakeLock } from "../../ui/hooks.ts";
import { describeMatchMode } from "../play/describe.ts";
import { describeSettings } from "../room/describe_settings.ts";
import { Ticker } from "../room/chat.tsx";
import { headline } from "../room/match/headline.ts";
import { Invitation } from "../room/lobby/invitation.tsx";
import { isRematch } from "../room/match/match_result.tsx";
import { ModeFeed } from "../room/match/mode_parts.tsx";
import type { InRoom, Presence } from "../room/session/presence.ts";
import { statusOf } from "../room/lobby/readiness.tsx";
import { Seats } from "../room/lobby/seats.tsx";
import { CallOuts } from "./live/call_outs.tsx";
import { Finale } from "./finale.tsx";
import { Gathering } from "./gathering.tsx";
import { Interval } from "./interval.tsx";
import { Live } from "./live/live.tsx";
import { Outcome } from "./outcome.tsx";
import { t } from "../../core/language.ts";

/** A quick match's result gives way to the seats after this long, or as soon as the owner chooses another game. */
const RESULT_TIME = 20_000;

export function BigScreen({ presence }: InRoom): JSX.Element {
  useWakeLock();
  const { session, room } = presence;
  const { match, settings, series } = room;
  const { theme } = memberOf(room, room.owner) ?? {};
  useLayoutEffect(() => borrowTheme(theme), [theme]);
  const isFresh = useIsBefore(
    () => session.now(),
    match?.verdict ? match.verdict.at + RESULT_TIME : undefined,
  );
  const game = describeSettings(settings);

  if (match && liveMatch(room)) {
    const title = series ? `${t.tvRound(series.round + 1, series.playlist.length)} · ${game}` : game;
    return (
      <Frame
        presence={presence}
        title={title}
        status={
          <ModeFeed presence={presence} match={match}>
            {series ? describeMatchMode(match).rule : statusOf(presence)}
          </ModeFeed>
        }
      >
        <Live key={session.kind.matchKey(match)} presence={presence} match={match} />
      </Frame>
    );
  }
  if (series?.phase === "lobby") {
    return (
      <Frame
        presence={presence}
        title={t.keptKinds[series.kind]}
        status={series.rules.locked ? t.tvLocked : ""}
        look="invites"
      >
        <Gathering presence={presence} />
      </Frame>
    );
  }
  if (series?.phase === "champion") {
    return (
      <Frame presence={presence} title={t.keptKinds[series.kind]} status="" look="final">
        <Finale key={series.id} presence={presence} />
      </Frame>
    );
  }
  if (series) {
    const title = t.tvAfterRound(series.round, series.playlist.length);
    return (
      <Frame presence={presence} title={title} status={describeInterval(match)}>
        <Interval key={match?.number} presence={presence} />
      </Frame>
    );
  }
  if (match && isFresh && isRematch(settings, match)) {
    return (
      <Frame presence={presence} title={game} status={statusOf(presence)}>
        <Outcome key={match.number} presence={presence} match={match} />
      </Frame>
    );
  }
  const idle = match ? t.lastMatch(describeMatchMode(match).name, headline(match, null)) : undefined;
  return (
    <Frame presence={presence} title={game} status={statusOf(presence)} idle={idle} look="invites">
      <Seats presence={presence} />
    </Frame>
  );
}

/** Why the last round of a series has changed no points, if it hasn't. */
export function describeInterval(last: Match | null): string {
  return last?.verdict?.why === "skipped" ? t.tvSkipped : last?.verdict?.scoreless ? t.tvScoreless : "";
}

type FrameProps = {
  presence: Presence;
  title: string;
  status: ComponentChildren;
  /** Stands at the foot while nobody says anything. */
  idle?: string;
  /** A screen that `invites` has a large QR code, and the `final` one has none. */
  look?: "invites" | "final";
  children: ComponentChildren;
};

function Frame({ presence, title, status, idle, look, children }: FrameProps): JSX.Element {
  const { room, session, isOnline } = presence;
  const showsChat = room.series?.rules.freeText ?? true;
  const chat = showsChat ? room.chat : room.chat.filter((message) => "phrase" in message);
  return (
    <main data-phase="watching" class={`big-screen ${look ?? ""}`}>
      <div class="page-head">
        <IconButton icon="leave" label={t.leave} onClick={goToMenu} />
        <h1>{title}</h1>
        <p class="status" role="status">{isOnline ? status : t.reconnecting}</p>
      </div>
      <Invitation room={room} />
      {children}
      <Ticker presence={{ ...presence, room: { ...room, chat } }} idle={idle} spoken />
      <CallOuts session={session} />
    </main>
  );
}
