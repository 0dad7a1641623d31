// The live boards of a few players, tables or teams, each under the names of those who play it.
import type { JSX } from "preact";
import type { Entrant, Match } from "../../../../game/room/match.ts";
import { sharesBoard } from "../../../../game/room/mode.ts";
import { modeOf } from "../../../../game/room/settings.ts";
import { formatShare, nameOf } from "../../../core/format.ts";
import { usePicture } from "../../pictures/sources.ts";
import { Avatar } from "../../../ui/avatar.tsx";
import { Icon } from "../../../ui/icon.tsx";
import { teamName } from "../../series/teams.ts";
import { selectionsOf } from "../../room/match/match_play.tsx";
import type { Presence } from "../../room/session/presence.ts";
import { clearedShare, EntrantMarks, WatchedBoard } from "../../room/match/rivals.tsx";
import type { Runner } from "../runners.ts";
import { t } from "../../../core/language.ts";

/** The columns for each number of boards. */
const COLUMNS = [1, 1, 2, 2, 2, 3, 3, 3, 3];

type Props = { presence: Presence; match: Match; runners: Runner[]; covered: boolean };

export function Boards({ presence, match, runners, covered }: Props): JSX.Element {
  const picture = usePicture(match.rounds[0].spec, match.picture, presence.session.id);
  return (
    <div
      class="tv-boards"
      data-count={match.rounds.length}
      style={{ "--columns": COLUMNS[match.rounds.length] }}
    >
      {match.rounds.map((_, board) => {
        const players = runners.filter(({ entrant }) => entrant.board === board);
        const entrant = players[0]?.entrant ?? match.entrants.find((each) => each.board === board);
        const props = { presence, match, board, covered, picture };
        return entrant && <OneBoard key={board} {...props} entrant={entrant} runners={players} />;
      })}
    </div>
  );
}

/** A class's table may have no `runners`, if none of its players is named. */
function OneBoard(
  { presence, match, board, entrant, runners, ...options }: Props & {
    board: number;
    entrant: Entrant;
    picture?: HTMLCanvasElement;
  },
): JSX.Element {
  const runner: Runner | undefined = runners[0];
  const isDone = match.rounds[board].status === "won";
  const isShared = sharesBoard(modeOf(match));
  const caption = isShared
    ? <TableCaption presence={presence} match={match} board={board} runners={runners} />
    : (
      <figcaption>
        <span class="rank">{runner.place}</span>
        <Avatar who={entrant} />
        <bdi class="name">{nameOf(entrant)}</bdi>
        <EntrantMarks presence={presence} match={match} entrant={entrant} />
        <span class="figure">{runner.absence ?? runner.figure}</span>
      </figcaption>
    );
  return (
    <WatchedBoard
      {...{ presence, match, entrant, caption }}
      isAbsent={!isShared && runner.absence !== null}
      options={{ ...options, selections: isShared ? selectionsOf(presence, match, board) : undefined }}
    >
      {isDone && (
        <p class="tv-done" data-place={isShared ? undefined : runner.place}>
          {isShared ? <Icon name="check" /> : runner.place}
        </p>
      )}
    </WatchedBoard>
  );
}

/** The players stand in their seats' order, so that names don't jump about. */
function TableCaption(
  { presence, match, board, runners }: Omit<Props, "covered"> & { board: number },
): JSX.Element {
  const teams = new Set(
    match.entrants.filter((each) => each.board === board).map(({ effort }) => effort?.team ?? -1),
  );
  const team = teams.size === 1 ? presence.room.series?.teams[[...teams][0]] : undefined;
  const seatOf = ({ entrant }: Runner): number => match.entrants.indexOf(entrant);
  return (
    <figcaption>
      {match.rounds.length > 1 && (
        <>
          <bdi class="name">{team ? teamName(team) : t.tvTable(board + 1)}</bdi>
          <span class="figure">{formatShare(clearedShare(match.rounds[board]))}</span>
        </>
      )}
      <ul class="tv-seated">
        {[...runners].sort((a, b) => seatOf(a) - seatOf(b)).map(({ entrant, colour, absence }) => (
          <li key={entrant.id} class={absence ? "absent" : ""} style={{ "--player": colour }}>
            <bdi class="name">{nameOf(entrant)}</bdi> <b>{entrant.pairs}</b>
          </li>
        ))}
      </ul>
    </figcaption>
  );
}
