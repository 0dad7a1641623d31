// A match as one of its players sees it, from the countdown to the result.
import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { entrantOf, type Match } from "../../../../game/room/match.ts";
import { sharesBoard } from "../../../../game/room/mode.ts";
import { modeOf } from "../../../../game/room/settings.ts";
import { isCooperative, outcomeFor, standings } from "../../../../game/room/standings.ts";
import { disabledIf } from "../../../board/toolbar.tsx";
import { usePicture } from "../../pictures/sources.ts";
import { descriptorOf } from "../../../puzzles/mod.ts";
import { IconButton } from "../../../ui/button.tsx";
import { playerColour } from "../../../ui/canvas/paint.ts";
import { Icon } from "../../../ui/icon.tsx";
import type { Phase } from "../../../ui/page.tsx";
import { Board } from "../../play/board.tsx";
import { describeMatchMode } from "../../play/describe.ts";
import { PlayBar } from "../../play/play_bar.tsx";
import { Countdown, useCountdown } from "./countdown.tsx";
import { MatchFrame } from "./match_frame.tsx";
import { MatchResult } from "./match_result.tsx";
import { ModeControls } from "./mode_parts.tsx";
import { countBlocked } from "./own_tally.tsx";
import type { Presence } from "../session/presence.ts";
import { statusOf } from "../lobby/readiness.tsx";
import { RivalBoards, useAttack } from "./rivals.tsx";
import { useRoomGame } from "../session/room_game.ts";
import { RoomMenu } from "../lobby/room_menu.tsx";
import { t } from "../../../core/language.ts";

const RIVAL_BOARDS = 7;

export type MatchProps = { presence: Presence; match: Match; onLeave(): void; onDismiss(): void };

export function MatchPlay({ presence, match, onLeave, onDismiss }: MatchProps): JSX.Element {
  const { verdict } = match;
  return (
    <OwnBoard
      presence={presence}
      match={match}
      halted={verdict ? outcomeFor(presence.me.id, verdict) : undefined}
      menu={<RoomMenu presence={presence} />}
      onLeave={onLeave}
    >
      {verdict && <MatchResult presence={presence} match={match} onDismiss={onDismiss} />}
    </OwnBoard>
  );
}

type OwnProps = Omit<MatchProps, "onDismiss"> & {
  /** Why the player can't play, if they can't. */
  halted?: Phase;
  menu: ComponentChildren;
  strip?: ComponentChildren;
  caption?: string;
  /** What the countdown says. */
  rule?: string;
  /** What lies over the board. */
  children: ComponentChildren;
};

export function OwnBoard(
  { presence, match, halted, menu, strip, caption, rule, onLeave, children }: OwnProps,
): JSX.Element {
  const { session } = presence;
  const me = entrantOf(match, presence.me.id)!;
  const game = useRoomGame(presence, match, me.board);
  const [turned, setTurned] = useState(false);
  const picture = usePicture(game.round.spec, match.picture, session.id);
  const aids = descriptorOf(game.round.position).board.useAids(game, picture);
  const seconds = useCountdown(presence, match);
  const attack = useAttack(presence, match, me);

  const phase = halted ?? (seconds > 0 ? "countdown" : "playing");
  const shared = sharesBoard(modeOf(match));
  const mirrored = attack?.kind === "mirror";
  const covered = seconds > 0 || match.pausedAt !== undefined;
  const { place } = standings(match).find(({ entrant }) => entrant === me)!;
  return (
    <MatchFrame
      presence={presence}
      match={match}
      phase={phase}
      strip={strip}
      caption={caption}
      bar={
        <PlayBar
          game={game}
          title={`${describeMatchMode(match).name} · ${t.placeOf(place, match.entrants.length)}`}
          turned={turned}
          mirrored={mirrored}
          score={shared && !isCooperative(match) ? [t.pairs, me.pairs] : undefined}
          start={<IconButton icon="leave" label={t.leave} onClick={onLeave} />}
          end={menu}
        />
      }
      controls={<ModeControls presence={presence} match={match} game={game} disabled={phase !== "playing"} />}
      tools={disabledIf(phase !== "playing" || session.isCutOff.value, aids.tools)}
      rivals={shared ? undefined : (
        <RivalBoards
          presence={presence}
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
        selections={selectionsOf(presence, match, me.board)}
        picture={picture}
        {...aids.options}
        onSelect={shared ? (tile) => session.point(tile) : undefined}
        onBlocked={() => countBlocked(session)}
        onTurn={setTurned}
      />
      {phase === "playing" && aids.over}
      {seconds > 0 && <Countdown seconds={seconds} rule={rule ?? statusOf(presence)} />}
      {attack?.kind === "freeze" && <FrozenVeil />}
      {session.isCutOff.value && !match.verdict && (
        <div class="veil" role="alert">
          <Icon name="offline" />
          <p>{t.refusals.offline}</p>
        </div>
      )}
      {children}
    </MatchFrame>
  );
}

export function FrozenVeil(): JSX.Element {
  return (
    <div class="veil frozen">
      <Icon name="freeze" />
      <p>{t.refusals.frozen}</p>
    </div>
  );
}

/** The others' selections on a shared board, each in its player's colour. */
export function selectionsOf(presence: Presence, match: Match, board = 0): Map<number, string> {
  const present = match.entrants.filter((entrant) =>
    entrant.board === board && !entrant.forfeited && presence.session.points.has(entrant.id)
  );
  return new Map(present.map(({ id, colour }) => [presence.session.points.get(id)!, playerColour(colour)]));
}
