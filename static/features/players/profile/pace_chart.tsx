// A small chart of how many pairs a minute the player has found, from their oldest kept game to the latest.
import type { JSX } from "preact";
import type { PacePoint } from "../../../../game/players/profile.ts";
import { formatDate } from "../../../core/format.ts";
import { t } from "../../../core/language.ts";

const WIDTH = 300;
const HEIGHT = 96;
const MARGIN = { top: 8, right: 8, bottom: 8, left: 26 };
/** The axis ends at a multiple of this, so that its middle is a whole number. */
const STEP = 10;

export function PaceChart({ points }: { points: PacePoint[] }): JSX.Element {
  const [latest] = points.slice(-1);
  return (
    <section class="card stack" aria-label={t.paceTitle}>
      <div class="profile-heading">
        <h2>{t.paceTitle}</h2>
        {latest && <b>{t.pairsAMinute(Math.round(latest.pace))}</b>}
      </div>
      {points.length < 2 ? <p class="muted">{t.noPaceYet}</p> : <Line points={points} />}
    </section>
  );
}

function Line({ points }: { points: PacePoint[] }): JSX.Element {
  const [first, last] = [points[0], points[points.length - 1]];
  const top = Math.ceil(Math.max(...points.map(({ pace }) => pace)) / STEP) * STEP;
  const x = (index: number): number =>
    MARGIN.left + (WIDTH - MARGIN.left - MARGIN.right) * index / (points.length - 1);
  const y = (pace: number): number => MARGIN.top + (HEIGHT - MARGIN.top - MARGIN.bottom) * (1 - pace / top);
  const line = points.map(({ pace }, index) => `${x(index)},${y(pace)}`).join(" ");
  return (
    <figure class="pace-chart">
      <svg
        viewBox={`0 0 ${WIDTH} ${HEIGHT}`}
        role="img"
        aria-label={t.paceFromTo(Math.round(first.pace), Math.round(last.pace))}
      >
        <polygon points={`${x(0)},${y(0)} ${line} ${x(points.length - 1)},${y(0)}`} />
        {[0, top / 2, top].map((pace) => (
          <g key={pace}>
            <line x1={MARGIN.left} x2={WIDTH - MARGIN.right} y1={y(pace)} y2={y(pace)} />
            <text x={MARGIN.left - 6} y={y(pace) + 3.5}>{pace}</text>
          </g>
        ))}
        <polyline points={line} />
        <circle cx={x(points.length - 1)} cy={y(last.pace)} r={4} />
      </svg>
      <figcaption>
        <span>{formatDate(first.at)}</span>
        <span>{formatDate(last.at)}</span>
      </figcaption>
    </figure>
  );
}
