// How the players of a match stand: as live boards where there is room, as progress bars where there is not.
import type { ComponentChildren, JSX } from "preact";
import type { Attack, Entrant, Match, Standing } from "../../../../game/room/match.ts";
import { sharesBoard } from "../../../../game/room/mode.ts";
import { modeOf } from "../../../../game/room/settings.ts";
import { memberOf } from "../../../../game/room/state.ts";
import type { Round } from "../../../../game/round/round.ts";
import type { BoardOptions } from "../../../board/game.ts";
import { nameOf } from "../../../core/format.ts";
import { Avatar } from "../../../ui/avatar.tsx";
import { useIsBefore } from "../../../ui/hooks.ts";
import { Icon } from "../../../ui/icon.tsx";
import { Board } from "../../play/board.tsx";
import type { RoomKind } from "../room_kind.ts";
import { ModeNote } from "./mode_parts.tsx";
import type { Presence } from "../session/presence.ts";
import { useRoomGame } from "../session/room_game.ts";
import { t } from "../../../core/language.ts";

type Props = { presence: Presence; match: Match };

/** What a player has achieved, in the unit that ranks them. `detailed` has room for one more figure. */
export function figureOf(kind: RoomKind, match: Match, row: Standing, detailed = false): string {
  const progress = sharesBoard(modeOf(match))
    ? t.pairsN(row.entrant.pairs)
    : kind.describeProgress(row, detailed);
  const merit = kind.describeMerit(match, row.entrant);
  return merit === null ? progress : detailed ? `${merit} · ${progress}` : merit;
}

export function standingsShown({ session, room, me }: Presence, match: Match): Standing[] {
  return session.kind.standingsFor(match, room, me.id);
}

/** How much of a board is cleared, from 0 to 1. */
export function clearedShare({ position: { left, total } }: Round): number {
  return Math.max(0, 1 - left / total);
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

export function shareOf(match: Match, { entrant, round }: Standing): number {
  return sharesBoard(modeOf(match))
    ? Math.max(0, 2 * entrant.pairs / round.position.total)
    : clearedShare(round);
}

/** The leaders, and the reader among them even if they are further down. */
export function StandingsList({ presence, match, most }: Props & { most: number }): JSX.Element {
  const { kind } = presence.session;
  const all = standingsShown(presence, match);
  const own = all.find(({ entrant }) => entrant.id === presence.me.id);
  const rows = own && all.indexOf(own) >= most ? [...all.slice(0, most - 1), own] : all.slice(0, most);
  return (
    <ol class="standings" data-count={rows.length} aria-label={t.standings}>
      {rows.map((row) => (
        <li
          key={row.entrant.id}
          class={row === own ? "own" : ""}
          style={{ "--player": kind.colourOf(row.entrant, presence.room) }}
        >
          <span class="rank">{row.place}</span>
          <Avatar who={row.entrant} />
          <bdi class="name">{row === own ? t.you : nameOf(row.entrant)}</bdi>
          <ModeNote presence={presence} match={match} entrant={row.entrant} />
          <span class="figure">
            {noteOn(presence, row) ?? figureOf(kind, match, row, rows.length <= 2)}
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
  const leaders = standingsShown(presence, match).filter(({ entrant }) => entrant.id !== presence.me.id)
    .slice(0, most);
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
  const note = title ? null : noteOn(presence, row);
  const caption = (
    <figcaption>
      {!title && <span class="rank">{row.place}</span>}
      <bdi class="name">{title ?? nameOf(entrant)}</bdi>
      <EntrantMarks presence={presence} match={match} entrant={entrant} />
      {!title && <span class="figure">{note ?? figureOf(presence.session.kind, match, row, true)}</span>}
    </figcaption>
  );
  return <WatchedBoard {...{ presence, match, entrant, caption, options }} isAbsent={note !== null} />;
}

/** What follows a name above a board: the mode's note, or else the attack that is under way. */
export function EntrantMarks({ presence, match, entrant }: Props & { entrant: Entrant }): JSX.Element {
  const attack = useAttack(presence, match, entrant);
  return (
    <ModeNote presence={presence} match={match} entrant={entrant}>
      {attack && <Icon name={attack.kind} />}
    </ModeNote>
  );
}

type WatchedProps = Props & {
  entrant: Entrant;
  isAbsent: boolean;
  caption: JSX.Element;
  options: BoardOptions;
  /** What lies over the board. */
  children?: ComponentChildren;
};

/** Another player's live board, as they see it, in a frame of their colour. */
export function WatchedBoard(
  { presence, match, entrant, isAbsent, caption, options, children }: WatchedProps,
): JSX.Element {
  const game = useRoomGame(presence, match, entrant.board);
  const attack = useAttack(presence, match, entrant);
  return (
    <figure
      class={isAbsent ? "rival absent" : "rival"}
      style={{ "--player": presence.session.kind.colourOf(entrant, presence.room) }}
    >
      {caption}
      <Board
        game={game}
        whose="other"
        {...options}
        mirrored={attack?.kind === "mirror"}
        fogged={attack?.kind === "fog"}
      />
      {children}
    </figure>
  );
}
