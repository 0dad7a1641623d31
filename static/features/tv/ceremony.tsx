// A result on a stage: the field fills from last place up, then the podium, and the winner comes last.
import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { playSound } from "../../core/audio/mod.ts";
import { Avatar } from "../../ui/avatar.tsx";
import { Confetti } from "../../ui/confetti.tsx";
import { Icon } from "../../ui/icon.tsx";
import { type Placing, Ranking } from "./ranking.tsx";
import { useShrinking } from "./shrinking.ts";
import { PODIUM, stepsOf } from "../room/match/podium.ts";
import { type Show, useReveal } from "../room/match/reveal.ts";
import type { InRoom } from "../room/session/presence.ts";
import { t } from "../../core/language.ts";

/** A team's step shows this many of its players. */
const FACES_SHOWN = 6;
/** Beside no more rows than this, the stage has the larger part of the screen. */
const FEW = 10;
/** A step with more than this has no room for their notes. */
const NOTED = 6;
/** Pairs of a number of names on one step and the font size, in em, at which that many fit. */
const STEP_SIZES = [[4, 1], [8, 0.8], [16, 0.68], [30, 0.58], [Infinity, 0.5]];

/** `rows` are the players or the teams, best first, and `members` the players of those teams. */
type Props = InRoom & { title: string; remark?: string; rows: Placing[]; members?: Placing[]; show: Show };

export function Ceremony({ presence, title, remark, rows, members, show }: Props): JSX.Element {
  const shownFrom = useReveal(presence, show);
  const stage = useShrinking<HTMLDivElement>();
  const isOver = show.places.every((place) => place >= shownFrom);
  useLayoutEffect(() => {
    if (shownFrom <= PODIUM) playSound(isOver ? "win" : "count");
  }, [shownFrom]);

  const steps = stepsOf(rows.filter(({ isScoreless }) => !isScoreless));
  const field = rows.slice(steps.flat().length);
  const beside = (members ?? field).length;
  return (
    <section
      class="table outcome"
      data-beside={beside === 0 ? undefined : beside > FEW ? "many" : "few"}
      aria-label={t.standings}
    >
      <div class="tv-stage" ref={stage}>
        <h2 key={String(isOver)}>{isOver ? title : t.tvSuspense}</h2>
        {isOver && remark && <p>{remark}</p>}
        <ol class={steps.some(({ length }) => length > NOTED) ? "tv-podium crowded" : "tv-podium"}>
          {steps.map((step) => <Step key={step[0].key} rows={step} isShown={step[0].place >= shownFrom} />)}
        </ol>
        {members && field.length > 0 && <Ranking rows={field} shownFrom={shownFrom} />}
      </div>
      {members
        ? members.length > 0 && <Ranking rows={members} shownFrom={isOver ? 0 : Infinity} />
        : field.length > 0 && <Ranking rows={field} shownFrom={shownFrom} />}
      {isOver && steps.length > 0 && <Confetti />}
    </section>
  );
}

function Step({ rows, isShown }: { rows: Placing[]; isShown: boolean }): JSX.Element {
  const [{ name, colour, faces, place, figure, note }] = rows;
  const shown = isShown ? "tv-shown" : "tv-hidden";
  const isJoint = rows.length > 1;
  return (
    <li
      data-place={place}
      class={isJoint ? "tv-joint" : undefined}
      style={{ "--player": isJoint ? "var(--ivory)" : colour }}
    >
      <div class={`tv-winner ${shown}`}>
        {place === 1 && <Icon name="crown" />}
        {isJoint ? <Equals rows={rows} /> : (
          <>
            <span class="tv-faces" data-count={Math.min(faces.length, FACES_SHOWN)}>
              {faces.slice(0, FACES_SHOWN).map((face) => <Avatar key={face.id} who={face} />)}
            </span>
            <bdi class="name">{name}</bdi>
            {note && <span class="tv-note">{note}</span>}
          </>
        )}
      </div>
      <span class="tv-block">
        <b>{place}</b> <span class={shown}>{figure}</span>
      </span>
    </li>
  );
}

function Equals({ rows }: { rows: Placing[] }): JSX.Element {
  const [, size] = STEP_SIZES.find(([most]) => rows.length <= most)!;
  return (
    <ul class="equals" style={{ fontSize: `${size}em` }}>
      {rows.map(({ key, name, faces, note }) => (
        <li key={key}>
          {faces.length === 1 && <Avatar who={faces[0]} />}
          <span class="tv-who">
            <bdi class="name">{name}</bdi>
            {note && rows.length <= NOTED && <span class="tv-note">{note}</span>}
          </span>
        </li>
      ))}
    </ul>
  );
}
