// A round as the player at one zone has it: their figures, their board and their tools.
import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { entrantOf, type Match, type Standing } from "../../../../game/room/match.ts";
import { sharesBoard } from "../../../../game/room/mode.ts";
import { modeOf } from "../../../../game/room/settings.ts";
import { standings } from "../../../../game/room/standings.ts";
import { hidesPlaces } from "../../../../game/series/showing.ts";
import { GameClock } from "../../../board/game_clock.tsx";
import type { Outlet } from "../../../board/outlet.ts";
import { disabledIf, Toolbar } from "../../../board/toolbar.tsx";
import { formatTime } from "../../../core/format.ts";
import { t } from "../../../core/language.ts";
import { descriptorOf } from "../../../puzzles/mod.ts";
import { Icon } from "../../../ui/icon.tsx";
import { usePicture } from "../../pictures/sources.ts";
import { Board } from "../../play/board.tsx";
import { describeMatchMode } from "../../play/describe.ts";
import { Countdown } from "../../room/match/countdown.tsx";
import { FrozenVeil, selectionsOf } from "../../room/match/match_play.tsx";
import { ModeControls } from "../../room/match/mode_parts.tsx";
import { countBlocked } from "../../room/match/own_tally.tsx";
import { EntrantMarks, figureOf, shareOf, useAttack } from "../../room/match/rivals.tsx";
import type { Presence } from "../../room/session/presence.ts";
import { useRoomGame } from "../../room/session/room_game.ts";
import { useWait } from "../../series/round/round_play.tsx";
import { useZoneControls } from "../controls/zone_controls.ts";
import type { HereRoom, Zone } from "../seats/here_room.ts";

type Props = {
  here: HereRoom;
  zone: Zone;
  presence: Presence;
  match: Match;
  outlet: Outlet;
  seconds: number;
  hasBoard: boolean;
  who: ComponentChildren;
};

export function ZoneRound(
  { here, zone, presence, match, outlet, seconds, hasBoard, who }: Props,
): JSX.Element {
  const { session, room } = presence;
  const me = entrantOf(match, presence.me.id)!;
  const game = useRoomGame(presence, match, me.board, outlet);
  const { spec, position, status } = game.round;
  const { useAids, Badge } = descriptorOf(position).board;
  const picture = usePicture(spec, match.picture, session.id);
  const aids = useAids(game, picture);
  const controls = useZoneControls(here, zone);
  const attack = useAttack(presence, match, me);
  const wait = useWait(presence, match, outlet);
  const [turned, setTurned] = useState(false);

  const row = standings(match).find(({ entrant }) => entrant === me)!;
  const isPaused = match.pausedAt !== undefined;
  const isHalted = seconds > 0 || isPaused || status !== "playing";
  const mirrored = attack?.kind === "mirror";
  const isShared = sharesBoard(modeOf(match));
  // Telling the room of a selection redraws every seat, so it is done only where a phone will show it.
  const hasPhones = isShared && room.members.some(({ zone, bot, lead }) => !zone && !bot && !lead);
  return (
    <>
      <div class="zone-head">
        {who}
        <EntrantMarks presence={presence} match={match} entrant={me} />
        <span class="figure numeral">{figureOf(session.kind, match, row)}</span>
        {hasBoard && Badge && <Badge setup={spec.setup} turned={turned} mirrored={mirrored} />}
        {status === "playing" && <GameClock game={game} />}
        <span class="meter">
          <span style={{ width: `${100 * shareOf(match, row)}%` }} />
        </span>
      </div>
      {hasBoard && (
        <div class="table">
          {aids.beside}
          <Board
            game={game}
            whose="own"
            fills
            covered={seconds > 0 || isPaused}
            mirrored={mirrored}
            fogged={attack?.kind === "fog"}
            selections={hasPhones ? selectionsOf(presence, match, me.board) : undefined}
            picture={picture}
            {...aids.options}
            {...controls}
            onSelect={hasPhones ? (tile) => session.point(tile) : undefined}
            onBlocked={() => countBlocked(session)}
            onTurn={setTurned}
          />
          {!isHalted && aids.over}
          {seconds > 0 && <Countdown seconds={seconds} rule={describeMatchMode(match).rule} />}
          {attack?.kind === "freeze" && <FrozenVeil />}
          {row.round.status !== "playing" && <Finish row={row} showsPlace={!hidesPlaces(room.series!)} />}
        </div>
      )}
      <p class="caption">{wait}</p>
      <Toolbar tools={disabledIf(isHalted || session.isCutOff.value, aids.tools)}>
        <ModeControls presence={presence} match={match} game={game} disabled={isHalted} />
      </Toolbar>
    </>
  );
}

function Finish({ row: { round, place }, showsPlace }: { row: Standing; showsPlace: boolean }): JSX.Element {
  const hasWon = round.status === "won";
  return (
    <div class="veil zone-finish" role="status">
      <b data-place={hasWon && showsPlace ? place : undefined}>
        {hasWon && showsPlace ? place : <Icon name={hasWon ? "check" : "clock"} />}
      </b>
      <p>{hasWon ? t.seriesFinishedIn(formatTime(round.at)) : t.timeIsUp}</p>
    </div>
  );
}
