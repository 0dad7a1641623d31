// How a quick match ended.
import type { JSX } from "preact";
import type { Match } from "../../../game/room/match.ts";
import { nameOf } from "../../core/format.ts";
import { headline } from "../room/match/headline.ts";
import type { Presence } from "../room/session/presence.ts";
import { Ceremony } from "./ceremony.tsx";
import { PictureFirst, WholePicture } from "./whole_picture.tsx";
import type { Placing } from "./ranking.tsx";
import { PODIUM } from "../room/match/podium.ts";
import { hasPicture, outcomeShow, useReveal } from "../room/match/reveal.ts";
import { runnersOf } from "./runners.ts";
import { t } from "../../core/language.ts";

const TALLY_SHOWN = 8;

export function Outcome({ presence, match }: { presence: Presence; match: Match }): JSX.Element {
  const { room } = presence;
  const show = outcomeShow(match);
  const isRevealed = useReveal(presence, show) === 1;
  const rows = runnersOf(presence, match).map((
    { entrant, place, colour, figure, absence },
  ): Placing => ({
    key: entrant.id,
    name: nameOf(entrant),
    colour,
    faces: [entrant],
    place,
    // Beside a name in the field, "22 left · 100 pts" would leave it no room.
    ...place <= PODIUM ? { figure: absence ?? figure } : { figure: "", note: absence ?? figure },
  }));
  const tally = room.members.filter(({ wins }) => wins > 0).sort((a, b) => b.wins - a.wins);
  return (
    <>
      <PictureFirst presence={presence}>
        <Ceremony
          presence={presence}
          title={headline(match, null)}
          rows={rows}
          show={show}
        />
      </PictureFirst>
      <div class="tv-side card">
        {hasPicture(match) && <WholePicture presence={presence} match={match} />}
        <h3>{t.tally}</h3>
        <ol class="tv-leaders">
          {isRevealed && tally.slice(0, TALLY_SHOWN).map((member) => (
            <li key={member.id}>
              <bdi class="name">{nameOf(member)}</bdi> <b>×{member.wins}</b>
            </li>
          ))}
        </ol>
      </div>
    </>
  );
}
