// Who has hit whom, for everyone in the room: a line of the latest hits, and a note beside each player's name.
import type { JSX } from "preact";
import { type Hit, kitOf } from "../../../game/brawl/kit.ts";
import { type Entrant, entrantOf, matchTime } from "../../../game/room/match.ts";
import type { FeedProps, MatchView, NoteProps } from "../../board/descriptor.ts";
import { nameOf } from "../../core/format.ts";
import { Avatar } from "../../ui/avatar.tsx";
import { useClock } from "../../ui/hooks.ts";
import { Icon } from "../../ui/icon.tsx";
import { GiftIcon } from "./gift_icon.tsx";
import { t } from "../../core/language.ts";

const SHOWN_FOR = 4000;
const MOST_SHOWN = 3;

/** The hits on these players that are recent enough to show, the latest first. */
function useHits({ match, now }: MatchView, victims: Entrant[]): (Hit & { victim: Entrant })[] {
  const hitsAt = (time: number): (Hit & { victim: Entrant })[] =>
    victims.flatMap((victim) => {
      const { hit } = kitOf(victim);
      return hit && !match.verdict && time < hit.at + SHOWN_FOR ? { ...hit, victim } : [];
    }).sort((a, b) => b.at - a.at);
  return hitsAt(useClock(() => matchTime(match, now()), (time) => {
    const oldest = hitsAt(time).pop();
    return oldest && match.pausedAt === undefined ? oldest.at + SHOWN_FOR - time : null;
  }));
}

/** Shows its children while there is nothing to tell. */
export function HitFeed({ view, children }: FeedProps): JSX.Element {
  const hits = useHits(view, view.match.entrants).slice(0, MOST_SHOWN);
  if (hits.length === 0) return <>{children}</>;
  const who = (entrant: Entrant): JSX.Element => (
    <>
      <Avatar who={entrant} />
      <bdi>{nameOf(entrant)}</bdi>
    </>
  );
  return (
    <span class="hits" aria-live="off">
      {hits.map(({ from, weapon, victim, at, blocked }) => (
        <span key={`${victim.id} ${at}`} class="hit" data-gift={weapon}>
          {who(entrantOf(view.match, from)!)}
          <b>
            <Icon name={weapon} />
            {t.giftNames[weapon]}
          </b>
          {blocked && <GiftIcon gift="shield" />}
          {who(victim)}
        </span>
      ))}
    </span>
  );
}

/** A player's shield, or the attack that has just hit them. */
export function HitNote({ view, entrant }: NoteProps): JSX.Element | null {
  const [hit] = useHits(view, [entrant]);
  const gift = kitOf(entrant).shield && !view.match.verdict ? "shield" : hit && !hit.blocked && hit.weapon;
  if (!gift) return null;
  return (
    <span key={gift} class="hit-note" role="img" aria-label={t.giftNames[gift]}>
      <GiftIcon gift={gift} />
    </span>
  );
}
