// The slim bar over a board: the clock, the score, what is left, and a button at each end.
import type { ComponentChildren, JSX } from "preact";
import { scoreOf } from "../../../game/round/record.ts";
import { GravityBadge } from "../../puzzles/link/gravity_icon.tsx";
import { t } from "../../core/wording/mod.ts";
import type { Game } from "../../board/game.ts";
import { GameClock } from "../../board/game_clock.tsx";

type Props = {
  game: Game;
  title: string;
  turned?: boolean;
  mirrored?: boolean;
  /** In place of the round's own score. */
  score?: [label: string, value: number];
  start: ComponentChildren;
  end?: ComponentChildren;
};

export function PlayBar({ game, title, turned, mirrored, score, start, end }: Props): JSX.Element {
  const { position, spec: { setup } } = game.round;
  const isLink = setup.puzzle === "link";
  const [label, value] = score ?? [isLink ? t.score : t.steps, scoreOf(game.round)];
  return (
    <div class="bar">
      <div class="bar-start">
        {start}
        <h1>{title}</h1>
      </div>
      <GameClock game={game} />
      <div class="bar-end">
        <Stat label={label} value={value} />
        {isLink && <Stat label={t.tilesLeft} value={position.left} />}
        {isLink && <GravityBadge gravity={setup.gravity} turned={turned} mirrored={mirrored} />}
        {end}
      </div>
    </div>
  );
}

export function Stat({ label, value }: { label: string; value: string | number }): JSX.Element {
  return (
    <p class="stat">
      <small>{label}</small> <b>{value}</b>
    </p>
  );
}
