// The slim bar over a board: the clock, the score, what is left, and a button at each end.
import type { ComponentChildren, JSX } from "preact";
import { scoreOf } from "../../../game/records/record.ts";
import type { Game } from "../../board/game.ts";
import { GameClock } from "../../board/game_clock.tsx";
import { descriptorOf } from "../../puzzles/mod.ts";

type Props = {
  game: Game;
  title: string;
  turned?: boolean;
  mirrored?: boolean;
  /** In place of the round's own score. */
  score?: [label: string, value: number];
  /** What the way of playing adds, such as a goal. */
  status?: ComponentChildren;
  start: ComponentChildren;
  end?: ComponentChildren;
};

export function PlayBar({ game, title, turned, mirrored, score, status, start, end }: Props): JSX.Element {
  const { position, spec: { setup } } = game.round;
  const { figures: { scoreLabel, leftLabel }, board: { Badge } } = descriptorOf(setup);
  const [label, value] = score ?? [scoreLabel(), scoreOf(game.round)];
  return (
    <div class="bar">
      <div class="bar-start">
        {start}
        <h1>{title}</h1>
      </div>
      <GameClock game={game} />
      <div class="bar-end">
        {status}
        <Stat label={label} value={value} />
        {leftLabel && <Stat label={leftLabel()} value={position.left} />}
        {Badge && <Badge setup={setup} turned={turned} mirrored={mirrored} />}
        {end}
      </div>
    </div>
  );
}

export function Stat({ label, value }: { label: string; value: string | number }): JSX.Element {
  return (
    <p class="stat">
      <small>{label}</small> <b translate={false}>{value}</b>
    </p>
  );
}
