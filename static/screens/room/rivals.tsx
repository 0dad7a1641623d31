// How the players of a match stand: as live boards where there is room, as progress bars where there is not.
import type { JSX } from "preact";
import { attackOn, type Match, type Standing } from "../../../game/room/match.ts";
import { sharesBoard } from "../../../game/room/mode.ts";
import { modeOf } from "../../../game/room/settings.ts";
import { standings } from "../../../game/room/standings.ts";
import { memberOf } from "../../../game/room/state.ts";
import type { BoardOptions } from "../../board/game.ts";
import { nameOf } from "../../core/wording/format.ts";
import { t } from "../../core/wording/mod.ts";
import { Avatar } from "../../ui/avatar.tsx";
import { playerColour } from "../../ui/canvas/paint.ts";
import { useRedrawIn, useResource } from "../../ui/hooks.ts";
import { Icon } from "../../ui/icon.tsx";
import { Board } from "../play/board.tsx";
import { RoomGame } from "./room_game.ts";
import type { RoomSession } from "./room_session.ts";

type Props = { session: RoomSession; match: Match };

/** What a player has achieved, in the unit that ranks them. */
export function figureOf(match: Match, { entrant, round: { position } }: Standing): string {
  if (sharesBoard(modeOf(match))) return t.pairsN(entrant.pairs);
  if (position.puzzle === "link") return t.pointsN(position.score);
  return position.left === 0 ? t.stepsN(position.steps) : t.distanceN(position.left);
}

/** The figure, with the tiles left where each has a board of their own. */
function detailsOf(match: Match, row: Standing): string {
  const { position } = row.round;
  const showsLeft = position.puzzle === "link" && !sharesBoard(modeOf(match));
  return `${showsLeft ? `${t.leftN(position.left)} · ` : ""}${figureOf(match, row)}`;
}

function noteOn(session: RoomSession, { entrant }: Standing): string | null {
  if (entrant.forfeited) return t.seatStates.left;
  return (memberOf(session.room!, entrant.id)?.away ?? null) !== null ? t.seatStates.away : null;
}

function shareOf(match: Match, { entrant, round: { position: { left, total } } }: Standing): number {
  return Math.max(0, sharesBoard(modeOf(match)) ? 2 * entrant.pairs / total : 1 - left / total);
}

/** The leaders, and the reader among them even if they are further down. */
export function StandingsList({ session, match, most }: Props & { most: number }): JSX.Element {
  const all = standings(match);
  const own = all.find(({ entrant }) => entrant.id === session.replica.you);
  const rows = own && all.indexOf(own) >= most ? [...all.slice(0, most - 1), own] : all.slice(0, most);
  return (
    <ol class="standings" data-count={rows.length} aria-label={t.standings}>
      {rows.map((row) => (
        <li
          key={row.entrant.id}
          class={row === own ? "own" : ""}
          style={{ "--player": playerColour(row.entrant.colour) }}
        >
          <span class="rank">{row.place}</span>
          <Avatar who={row.entrant} />
          <bdi class="name">{row === own ? t.you : nameOf(row.entrant)}</bdi>
          <span class="figure">
            {noteOn(session, row) ?? (rows.length > 2 ? figureOf(match, row) : detailsOf(match, row))}
          </span>
          <span class="meter">
            <span style={{ width: `${100 * shareOf(match, row)}%` }} />
          </span>
        </li>
      ))}
    </ol>
  );
}

/** The boards of the leading others, kept in seat order so that they don't jump about with every move. */
export function RivalBoards(
  { session, match, most, ...options }: Props & { most: number } & BoardOptions,
): JSX.Element {
  const leaders = standings(match).filter(({ entrant }) => entrant.id !== session.replica.you).slice(0, most);
  return (
    <div class="rival-boards" data-count={leaders.length}>
      {leaders.sort((a, b) => a.entrant.board - b.entrant.board).map((row) => (
        <RivalBoard key={row.entrant.id} session={session} match={match} row={row} options={options} />
      ))}
    </div>
  );
}

function RivalBoard(
  { session, match, row, options }: Props & { row: Standing; options: BoardOptions },
): JSX.Element {
  const { entrant } = row;
  const game = useResource(() => new RoomGame(session, match, entrant.board));
  const attack = attackOn(entrant, session.now());
  const note = noteOn(session, row);
  useRedrawIn(attack && attack.until - session.now());
  return (
    <figure class={note ? "rival absent" : "rival"} style={{ "--player": playerColour(entrant.colour) }}>
      <figcaption>
        <span class="rank">{row.place}</span>
        <bdi class="name">{nameOf(entrant)}</bdi>
        {attack && <Icon name={attack.kind} />}
        <span class="figure">
          {note ?? detailsOf(match, row)}
        </span>
      </figcaption>
      <Board
        game={game}
        whose="other"
        {...options}
        mirrored={attack?.kind === "mirror"}
        fogged={attack?.kind === "fog"}
      />
    </figure>
  );
}
