// A round of a series for someone who has finished it, waits for the next, or only watches.
import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { Match, Standing } from "../../../../game/room/match.ts";
import { sharesBoard } from "../../../../game/room/mode.ts";
import { phaseFor, progressOf } from "../../../../game/series/progress.ts";
import { modeOf } from "../../../../game/room/settings.ts";
import { standings } from "../../../../game/room/standings.ts";
import { GameClock } from "../../../board/game_clock.tsx";
import { playSound } from "../../../core/audio/mod.ts";
import { formatTime } from "../../../core/format.ts";
import { usePicture } from "../../pictures/sources.ts";
import { Confetti } from "../../../ui/confetti.tsx";
import { Icon } from "../../../ui/icon.tsx";
import { isCompact } from "../../../ui/media.ts";
import { announce } from "../../../ui/notices.tsx";
import { Countdown, useCountdown } from "../../room/match/countdown.tsx";
import { MatchFrame } from "../../room/match/match_frame.tsx";
import type { InRoom } from "../../room/session/presence.ts";
import { RivalBoard, standingsShown } from "../../room/match/rivals.tsx";
import { useRoomGame } from "../../room/session/room_game.ts";
import { BOARDS_SHOWN, WatcherBar } from "../../room/match/spectator_view.tsx";
import { SeriesMenu } from "../frame.tsx";
import { type RoundProps, seriesIn } from "../series_presence.ts";
import { describeRound, PauseVeil, RoundStrip } from "./round_strip.tsx";
import { t } from "../../../core/language.ts";

export function RoundWatch({ presence, match, onLeave }: RoundProps): JSX.Element {
  const { session, room, me } = presence;
  const isFinished = phaseFor(room, me.id) === "finished";
  const unfinished = standings(match).filter(({ entrant, round }) =>
    !entrant.forfeited && round.status !== "won"
  );
  // A shared board is shown once, for its best-placed player.
  const boards = unfinished.filter(({ entrant }, index) =>
    unfinished.findIndex((row) => row.entrant.board === entrant.board) === index
  );
  const named = new Set(standingsShown(presence, match).map(({ entrant }) => entrant));
  const shown = boards.filter(({ entrant }) => named.has(entrant) || sharesBoard(modeOf(match))).slice(
    0,
    BOARDS_SHOWN[isCompact() ? "compact" : "roomy"],
  )
    .sort((a, b) => a.entrant.board - b.entrant.board);
  const seconds = useCountdown(presence, match);
  const picture = usePicture(match.rounds[0].spec, match.picture, session.id);
  const options = { covered: seconds > 0 || seriesIn(presence).paused, picture };
  const clockBoard = boards[0]?.entrant.board ?? 0;
  return (
    <MatchFrame
      presence={presence}
      match={match}
      phase={isFinished ? "finished" : "watching"}
      bar={
        <WatcherBar title={describeRound(presence)} onLeave={onLeave}>
          <BoardClock key={clockBoard} presence={presence} match={match} board={clockBoard} />
          <SeriesMenu presence={presence} />
        </WatcherBar>
      }
      strip={<RoundStrip presence={presence} match={match} />}
      caption={match.series!.closing ? t.seriesClosingNow : t.seriesStillPlaying(unfinished.length)}
      tools={me.role === "watching"
        ? [{ icon: "hand", label: t.takeSeat, key: "j", run: () => session.do({ do: "sit" }) }]
        : []}
    >
      <div class="watched">
        {isFinished
          ? <Finish presence={presence} />
          : me.role !== "watching" && seconds === 0 && <p class="finish">{t.seriesInNext}</p>}
        <div class="rival-boards" data-count={shown.length}>
          {shown.map((row) => (
            <RivalBoard
              key={row.entrant.board}
              presence={presence}
              match={match}
              row={row}
              title={tableName(match, row)}
              options={options}
            />
          ))}
        </div>
      </div>
      {seconds > 0 && <Countdown seconds={seconds} rule={describeRound(presence)} />}
      <PauseVeil presence={presence} />
    </MatchFrame>
  );
}

function tableName(match: Match, { entrant }: Standing): string | undefined {
  return sharesBoard(modeOf(match)) ? t.seriesTable(entrant.board + 1, match.rounds.length) : undefined;
}

function BoardClock({ presence, match, board }: InRoom & { match: Match; board: number }): JSX.Element {
  return <GameClock game={useRoomGame(presence, match, board)} />;
}

function Finish({ presence: { session, room, me } }: InRoom): JSX.Element {
  const { time, place } = progressOf(room, session.now()).find(({ member }) => member === me)!;
  const title = t.seriesFinishedIn(formatTime(time ?? 0));
  useLayoutEffect(() => {
    announce(title);
    playSound("win");
  }, []);
  return (
    <>
      <p class="finish">
        <Icon name="flag" />
        <span>
          <b>{title}</b> <small>{t.seriesPlaceSoFar(place!, room.match!.entrants.length)}</small>
        </span>
      </p>
      <Confetti />
    </>
  );
}
