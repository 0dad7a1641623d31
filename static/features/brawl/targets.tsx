// The rivals that an attack can be thrown at. They take the toolbar's place, so the board stays in sight and in play.
import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { kitOf, type Weapon } from "../../../game/brawl/kit.ts";
import { clearedShare, obstacleTo, rivalsOf } from "../../../game/brawl/targets.ts";
import { type Entrant, entrantOf, matchTime } from "../../../game/room/match.ts";
import type { MatchView } from "../../board/descriptor.ts";
import { explainRefusal } from "../../board/feedback.ts";
import type { Outlet } from "../../board/outlet.ts";
import { nameOf } from "../../core/format.ts";
import { Avatar } from "../../ui/avatar.tsx";
import { playerColour } from "../../ui/canvas/paint.ts";
import { useClock } from "../../ui/hooks.ts";
import { Icon } from "../../ui/icon.tsx";
import { useKeys } from "../../ui/keys.ts";
import { announce } from "../../ui/notices.tsx";
import { GiftIcon } from "./gift_icon.tsx";
import { t } from "../../core/language.ts";

/** As many as a thumb can tell apart across a phone. A larger room offers those who are furthest on. */
export const MOST_TARGETS = 7;
/** The second half of a double tap on an item must not hit whoever has appeared in its place. */
const DOUBLE_TAP = 220;
const COUNTDOWN_STEP = 200;

type Props = {
  view: MatchView;
  outlet: Outlet;
  weapon: Weapon;
  rivals: string[];
  onPick(id: string): void;
  onCancel(): void;
};

export function Targets(
  { view: { match, you, now }, outlet, weapon, rivals, onPick, onCancel }: Props,
): JSX.Element {
  const time = useClock(() => matchTime(match, now()), () => COUNTDOWN_STEP);
  const shownAt = useMemo(() => performance.now(), []);
  const group = useRef<HTMLDivElement>(null);
  const playing = rivalsOf(match, entrantOf(match, you)!);
  // In a class, a rival's seat may have been joined to another meanwhile.
  const entrants = rivals.flatMap((id) => entrantOf(match, id) ?? []);
  const obstacleOf = (rival: Entrant): ReturnType<typeof obstacleTo> =>
    playing.includes(rival) ? obstacleTo(match, rival, weapon, time) : "not-a-rival";

  function pick(rival: Entrant): void {
    const obstacle = obstacleOf(rival);
    if (obstacle) explainRefusal(obstacle, outlet);
    else onPick(rival.id);
  }
  const onTap = (act: () => void) => ({ detail, timeStamp }: MouseEvent): void =>
    detail === 0 || timeStamp - shownAt > DOUBLE_TAP ? act() : undefined;
  useKeys({
    escape: onCancel,
    ...Object.fromEntries(entrants.map((rival, i) => [i + 1, () => pick(rival)])),
  });
  // The focus follows a player who came by the item's button, and stays on the board for one who used its key.
  useLayoutEffect(() => {
    const item = document.activeElement;
    announce(
      `${t.aimAt(t.giftNames[weapon])} ${entrants.map((rival, i) => `${i + 1} ${nameOf(rival)}`).join(", ")}`,
    );
    if (!(item instanceof HTMLElement && item.matches(".slot"))) return;
    group.current!.querySelector<HTMLElement>(".target")!.focus({ preventScroll: true });
    return () => item.focus({ preventScroll: true });
  }, []);

  return (
    <div
      class="targets"
      role="group"
      aria-label={t.aimAt(t.giftNames[weapon])}
      data-gift={weapon}
      ref={group}
    >
      <button
        type="button"
        class="keep-item"
        data-key="Escape"
        aria-label={t.keepItem}
        onClick={onTap(onCancel)}
      >
        <Icon name={weapon} />
        <Icon name="close" />
      </button>
      {entrants.map((rival, index) => {
        const { shield, safeUntil } = kitOf(rival);
        const wait = Math.ceil((safeUntil - time) / 1000);
        return (
          <button
            key={rival.id}
            type="button"
            class="target"
            data-key={index + 1}
            style={{ "--player": playerColour(rival.colour) }}
            title={`${nameOf(rival)} (${index + 1})`}
            aria-keyshortcuts={String(index + 1)}
            aria-disabled={obstacleOf(rival) !== null}
            onClick={onTap(() => pick(rival))}
          >
            <Avatar who={rival} />
            <bdi class="name">{nameOf(rival)}</bdi>
            <span class="meter">
              <span style={{ width: `${100 * clearedShare(match.rounds[rival.board])}%` }} />
            </span>
            {wait > 0 ? <span class="wait">{t.safeFor(wait)}</span> : shield && <GiftIcon gift="shield" />}
            {shield && <span class="unseen">{t.giftNames.shield}</span>}
            <kbd aria-hidden="true">{index + 1}</kbd>
          </button>
        );
      })}
    </div>
  );
}
