// A match in play: the boards of a few or the track of many, beside the clock, the teams and the leaders.
import type { JSX } from "preact";
import { entrantOf, type Match, matchTime } from "../../../../game/room/match.ts";
import { sharesBoard } from "../../../../game/room/mode.ts";
import { modeOf } from "../../../../game/room/settings.ts";
import { hidesPlaces } from "../../../../game/series/showing.ts";
import { puzzleOf } from "../../../../game/puzzles.ts";
import { teamShares } from "../../../../game/series/progress.ts";
import { seatedIn } from "../../../../game/room/state.ts";
import { GameClock } from "../../../board/game_clock.tsx";
import { formatShare, nameOf } from "../../../core/format.ts";
import { Icon } from "../../../ui/icon.tsx";
import { describeMatchMode } from "../../play/describe.ts";
import { Countdown, useCountdown } from "../../room/match/countdown.tsx";
import { clearedShare } from "../../room/match/rivals.tsx";
import { ModeNote } from "../../room/match/mode_parts.tsx";
import type { Presence } from "../../room/session/presence.ts";
import { Boards } from "./boards.tsx";
import { type Runner, runnersOf } from "../runners.ts";
import { TeamBars } from "../team_bars.tsx";
import { Track } from "./track.tsx";
import { t } from "../../../core/language.ts";

/** Words need larger tiles than drawings do if the back row is to read them. */
const MOST_BOARDS = { drawings: 8, cards: 4 };
/** What the column beside the match has room for. A team's bar takes more than one. */
const SIDE_ROWS = 12;
const TEAM_ROWS = 1.5;

type Props = { presence: Presence; match: Match };

export function Live({ presence, match }: Props): JSX.Element {
  const { session, room } = presence;
  const seconds = useCountdown(presence, match);
  const runners = runnersOf(presence, match);
  const [round] = match.rounds;
  const hasCards = Boolean(puzzleOf(round.spec.setup).cards?.deckOf(round.spec.setup));
  const isPaused = match.pausedAt !== undefined;
  const teams = room.series?.teams ?? [];
  const isDiscreet = room.series !== undefined && hidesPlaces(room.series);
  // A board of one's own has one's name on it, and so would show who is last.
  const showsBoards = match.rounds.length <= MOST_BOARDS[hasCards ? "cards" : "drawings"] &&
    (!isDiscreet || sharesBoard(modeOf(match)));
  const done = match.entrants.filter(({ board }) => match.rounds[board].status === "won").length;
  const waiting = room.series ? seatedIn(room).filter(({ id }) => !entrantOf(match, id)) : [];
  const clock = {
    round,
    isTicking: !isPaused && !session.isCutOff.value,
    time: () => Math.max(0, matchTime(match, session.now())),
  };
  return (
    <>
      <div class="table">
        {isDiscreet && !showsBoards && <ClassProgress presence={presence} match={match} />}
        {showsBoards
          ? <Boards presence={presence} match={match} runners={runners} covered={isPaused || seconds > 0} />
          : <Track presence={presence} match={match} runners={runners} />}
        {waiting.length > 0 && (
          <p class="tv-waiting">
            {t.tvWaiting}: {waiting.map((member) => <bdi key={member.id}>{nameOf(member)}</bdi>)}
          </p>
        )}
        {isPaused
          ? (
            <div class="countdown tv-paused">
              <Icon name="pause" />
              <p>{t.tvPaused}</p>
            </div>
          )
          : seconds > 0 && <Countdown seconds={seconds} rule={describeMatchMode(match).rule} />}
      </div>
      <div class="tv-side card">
        <GameClock game={clock} />
        {match.series?.double && <p class="tv-double">{t.tvDouble}</p>}
        {teams.length > 0 && (
          <TeamBars
            bars={teamShares(match, teams).map((share, index) => ({
              team: teams[index],
              share,
              figure: formatShare(share),
            }))}
          />
        )}
        <Leaders
          presence={presence}
          match={match}
          runners={runners.slice(0, Math.max(0, SIDE_ROWS - TEAM_ROWS * teams.length))}
        />
        {done > 0 && <p class="tv-count">{t.tvFinished(done, match.entrants.length)}</p>}
      </div>
    </>
  );
}

function ClassProgress({ match: { entrants, rounds } }: Props): JSX.Element {
  const share = entrants.reduce((sum, { board }) => sum + clearedShare(rounds[board]), 0) / entrants.length;
  return (
    <p class="tv-class">
      <span>{t.tvWholeClass}</span> <b class="numeral">{formatShare(share)}</b>
      <span class="meter">
        <span style={{ width: `${Math.round(100 * share)}%` }} />
      </span>
    </p>
  );
}

export function Leaders({ presence, match, runners }: Props & { runners: Runner[] }): JSX.Element {
  return (
    <ol class="tv-leaders" aria-label={t.standings}>
      {runners.map(({ entrant, place, colour, figure, absence }) => (
        <li key={entrant.id} style={{ "--player": colour }}>
          <span class="rank">{place}</span>
          <bdi class="name">{nameOf(entrant)}</bdi>
          <ModeNote presence={presence} match={match} entrant={entrant} />
          <span class="figure">{absence ?? figure.split(" · ")[0]}</span>
        </li>
      ))}
    </ol>
  );
}
