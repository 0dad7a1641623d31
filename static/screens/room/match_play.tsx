// A match as one of its players sees it, from the countdown to the result.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { attackOn, entrantOf, type Match } from "../../../game/room/match.ts";
import { sharesBoard } from "../../../game/room/mode.ts";
import { modeOf } from "../../../game/room/settings.ts";
import { outcomeFor, standings } from "../../../game/room/standings.ts";
import { disabledIf, itemTools } from "../../board/toolbar.tsx";
import { describeMode } from "../../core/wording/format.ts";
import { t } from "../../core/wording/mod.ts";
import { usePicture } from "../../pictures/sources.ts";
import { usePictureAids } from "../../puzzles/slide/use_picture_aids.tsx";
import { IconButton } from "../../ui/button.tsx";
import { playerColour } from "../../ui/canvas/paint.ts";
import { useChanges, useRedrawIn, useResource } from "../../ui/hooks.ts";
import { Icon } from "../../ui/icon.tsx";
import { Board } from "../play/board.tsx";
import { PlayBar } from "../play/play_bar.tsx";
import { Countdown, useCountdown } from "./countdown.tsx";
import { MatchFrame } from "./match_frame.tsx";
import { MatchResult } from "./match_result.tsx";
import { statusOf } from "./readiness.tsx";
import { RivalBoards } from "./rivals.tsx";
import { RoomGame } from "./room_game.ts";
import { RoomMenu } from "./room_menu.tsx";
import type { RoomSession } from "./room_session.ts";

const RIVAL_BOARDS = 7;

export type MatchProps = { session: RoomSession; onLeave(): void; onDismiss(): void };

export function MatchPlay({ session, onLeave, onDismiss }: MatchProps): JSX.Element {
  const match = session.room!.match!;
  const me = entrantOf(match, session.replica.you)!;
  const game = useResource(() => new RoomGame(session, match, me.board));
  useChanges(game);
  const [turned, setTurned] = useState(false);
  const { setup } = game.round.spec;
  const picture = usePicture(setup.puzzle === "slide" ? match.picture : null, session.id);
  const aids = usePictureAids(setup, picture);
  const seconds = useCountdown(session, match);
  const attack = match.verdict ? null : attackOn(me, session.now());
  useRedrawIn(attack && attack.until - session.now());

  const phase = match.verdict ? outcomeFor(me.id, match.verdict) : seconds > 0 ? "countdown" : "playing";
  const shared = sharesBoard(modeOf(match));
  const mirrored = attack?.kind === "mirror";
  const covered = seconds > 0;
  const { place } = standings(match).find(({ entrant }) => entrant === me)!;
  return (
    <MatchFrame
      session={session}
      phase={phase}
      bar={
        <PlayBar
          game={game}
          title={`${describeMode({ ...match, puzzle: setup.puzzle })} · ${
            t.placeOf(place, match.entrants.length)
          }`}
          turned={turned}
          mirrored={mirrored}
          score={match.mode === "grab" ? [t.pairs, me.pairs] : undefined}
          start={<IconButton icon="leave" label={t.leave} onClick={onLeave} />}
          end={<RoomMenu session={session} />}
        />
      }
      tools={disabledIf(phase !== "playing" || session.isCutOff, [...itemTools(game), ...aids.tools])}
      rivals={shared ? undefined : (
        <RivalBoards
          session={session}
          match={match}
          most={RIVAL_BOARDS}
          covered={covered}
          picture={picture}
        />
      )}
    >
      {aids.beside}
      <Board
        game={game}
        whose="own"
        covered={covered}
        mirrored={mirrored}
        fogged={attack?.kind === "fog"}
        marks={marksOf(session, match)}
        picture={picture}
        numbers={aids.numbers}
        onSelect={shared ? (tile) => session.point(tile) : undefined}
        onTurn={setTurned}
      />
      {phase === "playing" && aids.over}
      {covered && <Countdown seconds={seconds} rule={statusOf(session)} />}
      {attack?.kind === "freeze" && (
        <div class="veil frozen">
          <Icon name="freeze" />
          <p>{t.refusals.frozen}</p>
        </div>
      )}
      {session.isCutOff && !match.verdict && (
        <div class="veil" role="alert">
          <Icon name="offline" />
          <p>{t.refusals.offline}</p>
        </div>
      )}
      {match.verdict && <MatchResult session={session} match={match} onDismiss={onDismiss} />}
    </MatchFrame>
  );
}

/** The others' selections on a shared board, each in its player's colour. */
export function marksOf(session: RoomSession, match: Match): Map<number, string> {
  const present = match.entrants.filter(({ id, forfeited }) => !forfeited && session.points.has(id));
  return new Map(present.map(({ id, colour }) => [session.points.get(id)!, playerColour(colour)]));
}
