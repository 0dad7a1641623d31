// How the players of a match stand: as live boards where there is room, as progress bars where there is not.
import type { JSX } from "preact";
import type { Attack, Entrant, Match, Standing } from "../../../../game/room/match.ts";
import { sharesBoard } from "../../../../game/room/mode.ts";
import { modeOf } from "../../../../game/room/settings.ts";
import { standings } from "../../../../game/room/standings.ts";
import { memberOf } from "../../../../game/room/state.ts";
import type { BoardOptions } from "../../../board/game.ts";
import { formatShare, formatTime, nameOf } from "../../../core/format.ts";
import { descriptorOf } from "../../../puzzles/mod.ts";
import { Avatar } from "../../../ui/avatar.tsx";
import { useIsBefore } from "../../../ui/hooks.ts";
import { Icon } from "../../../ui/icon.tsx";
import { Board } from "../../play/board.tsx";
import { colourOf } from "../../series/teams.ts";
import { HandicapTag } from "../../series/people/handicap_tag.tsx";
import { ModeNote } from "./mode_parts.tsx";
import type { Presence } from "../session/presence.ts";
import { useRoomGame } from "../session/room_game.ts";
import { t } from "../../../core/language.ts";

type Props = { presence: Presence; match: Match };

/** What a player has achieved, in the unit that ranks them. `detailed` has room for one more figure. */
export function figureOf(match: Match, row: Standing, detailed = false): string {
  const { entrant, round: { position, status, at } } = row;
  if (sharesBoard(modeOf(match))) return t.pairsN(entrant.pairs);
  if (match.series) return status === "won" ? formatTime(at) : formatShare(shareOf(match, row));
  return descriptorOf(position).figures.describeProgress(position, detailed);
}

/** The attack that a player is under, until it ends. */
export function useAttack({ session }: Presence, match: Match, { attack }: Entrant): Attack | null {
  return useIsBefore(() => session.now(), attack?.until) && !match.verdict ? attack : null;
}

export function describeForfeit({ removed }: Entrant): string {
  return t.seatStates[removed ? "removed" : "left"];
}

function noteOn(presence: Presence, { entrant }: Standing): string | null {
  if (entrant.forfeited) return describeForfeit(entrant);
  return (memberOf(presence.room, entrant.id)?.away ?? null) !== null ? t.seatStates.away : null;
}

function shareOf(match: Match, { entrant, round: { position: { left, total } } }: Standing): number {
  return Math.max(0, sharesBoard(modeOf(match)) ? 2 * entrant.pairs / total : 1 - left / total);
}

/** The leaders, and the reader among them even if they are further down. */
export function StandingsList({ presence, match, most }: Props & { most: number }): JSX.Element {
  const all = standings(match);
  const own = all.find(({ entrant }) => entrant.id === presence.me.id);
  const rows = own && all.indexOf(own) >= most ? [...all.slice(0, most - 1), own] : all.slice(0, most);
  return (
    <ol class="standings" data-count={rows.length} aria-label={t.standings}>
      {rows.map((row) => (
        <li
          key={row.entrant.id}
          class={row === own ? "own" : ""}
          style={{ "--player": colourOf(presence.room.series, row.entrant, row.entrant.effort?.team) }}
        >
          <span class="rank">{row.place}</span>
          <Avatar who={row.entrant} />
          <bdi class="name">{row === own ? t.you : nameOf(row.entrant)}</bdi>
          <ModeNote presence={presence} match={match} entrant={row.entrant} />
          <HandicapTag handicap={row.entrant.effort?.handicap} />
          <span class="figure">
            {noteOn(presence, row) ?? figureOf(match, row, rows.length <= 2)}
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
  { presence, match, most, ...options }: Props & { most: number } & BoardOptions,
): JSX.Element {
  const leaders = standings(match).filter(({ entrant }) => entrant.id !== presence.me.id).slice(0, most);
  return (
    <div class="rival-boards" data-count={leaders.length}>
      {leaders.sort((a, b) => a.entrant.board - b.entrant.board).map((row) => (
        <RivalBoard key={row.entrant.id} presence={presence} match={match} row={row} options={options} />
      ))}
    </div>
  );
}

/** A `title` names a table, in place of the player who stands for it. */
export function RivalBoard(
  { presence, match, row, title, options }: Props & { row: Standing; title?: string; options: BoardOptions },
): JSX.Element {
  const { entrant } = row;
  const game = useRoomGame(presence, match, entrant.board);
  const attack = useAttack(presence, match, entrant);
  const note = title ? null : noteOn(presence, row);
  return (
    <figure
      class={note ? "rival absent" : "rival"}
      style={{ "--player": colourOf(presence.room.series, entrant, entrant.effort?.team) }}
    >
      <figcaption>
        {!title && <span class="rank">{row.place}</span>}
        <bdi class="name">{title ?? nameOf(entrant)}</bdi>
        <HandicapTag handicap={entrant.effort?.handicap} />
        <ModeNote presence={presence} match={match} entrant={entrant}>
          {attack && <Icon name={attack.kind} />}
        </ModeNote>
        {!title && <span class="figure">{note ?? figureOf(match, row, true)}</span>}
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
