// A result on a stage: the field fills from last place up, then the podium, and the winner comes last.
import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { playSound } from "../../core/audio/mod.ts";
import { Avatar } from "../../ui/avatar.tsx";
import { Confetti } from "../../ui/confetti.tsx";
import { Icon } from "../../ui/icon.tsx";
import { type Placing, Ranking } from "./ranking.tsx";
import { PODIUM, useReveal } from "./reveal.ts";
import { t } from "../../core/language.ts";

/** A team's step shows this many of its players. */
const FACES_SHOWN = 6;
/** Beside no more rows than this, the stage has the larger part of the screen. */
const FEW = 10;

/**
 * `rows` are the players or the teams, best first, and `members` the players of those teams. `elapsed` reads the
 * server's clock, so that every screen, and one that is reloaded, is at the same point.
 */
type Props = {
  title: string;
  remark?: string;
  rows: Placing[];
  members?: Placing[];
  elapsed(): number;
  longest: number;
};

export function Ceremony({ title, remark, rows, members, elapsed, longest }: Props): JSX.Element {
  const shownFrom = useReveal(rows, elapsed, longest);
  const isOver = rows.every(({ place }) => place >= shownFrom);
  useLayoutEffect(() => {
    if (shownFrom <= PODIUM) playSound(isOver ? "win" : "count");
  }, [shownFrom]);

  // A step of the podium holds one row. Any others who share that place are listed in the field.
  const field = rows.slice(PODIUM);
  const beside = (members ?? field).length;
  return (
    <section
      class="table outcome"
      data-beside={beside === 0 ? undefined : beside > FEW ? "many" : "few"}
      aria-label={t.standings}
    >
      <div class="tv-stage">
        <h2 key={String(isOver)}>{isOver ? title : t.tvSuspense}</h2>
        {isOver && remark && <p>{remark}</p>}
        <ol class="tv-podium">
          {rows.slice(0, PODIUM).map((row) => (
            <Step key={row.key} row={row} isShown={row.place >= shownFrom} />
          ))}
        </ol>
        {members && field.length > 0 && <Ranking rows={field} shownFrom={shownFrom} />}
      </div>
      {members
        ? <Ranking rows={members} shownFrom={isOver ? 0 : Infinity} />
        : field.length > 0 && <Ranking rows={field} shownFrom={shownFrom} />}
      {isOver && <Confetti />}
    </section>
  );
}

function Step({ row, isShown }: { row: Placing; isShown: boolean }): JSX.Element {
  const { name, colour, faces, place, figure, note } = row;
  const shown = isShown ? "tv-shown" : "tv-hidden";
  return (
    <li data-place={place} style={{ "--player": colour }}>
      <span class={`tv-winner ${shown}`}>
        {place === 1 && <Icon name="crown" />}
        <span class="tv-faces" data-count={Math.min(faces.length, FACES_SHOWN)}>
          {faces.slice(0, FACES_SHOWN).map((face) => <Avatar key={face.id} who={face} />)}
        </span>
        <bdi class="name">{name}</bdi>
        {note && <span class="tv-note">{note}</span>}
      </span>
      <span class="tv-block">
        <b>{place}</b> <span class={shown}>{figure}</span>
      </span>
    </li>
  );
}
