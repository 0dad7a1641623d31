// A player's items, under their thumb, and the news of them. One tap uses an item, or asks for its target.
import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { rulesOf } from "../../../game/puzzles.ts";
import { isHazard, kitOf, type Use } from "../../../game/brawl/kit.ts";
import { rivalsOf } from "../../../game/brawl/targets.ts";
import { entrantOf, type Match } from "../../../game/room/match.ts";
import type { ControlsProps } from "../../board/descriptor.ts";
import type { Game } from "../../board/game.ts";
import { type Outlet, PAGE_OUTLET } from "../../board/outlet.ts";
import { Icon } from "../../ui/icon.tsx";
import { useKeys } from "../../ui/keys.ts";
import { MOST_TARGETS, Targets } from "./targets.tsx";
import { t } from "../../core/language.ts";
import type { RoomEvent } from "../../../game/room/events.ts";
import { nameOf } from "../../core/format.ts";
import { announce } from "../../ui/notices.tsx";

/** Milliseconds between the news of a hazard and its landing. */
const WARNING = 700;

/** The rivals keep the order that they had at the first tap, so that none moves away under the second. */
type Aim = { slot: number; rivals: string[] };

export function Tray({ view, game, disabled, unanswered, send, listen }: ControlsProps): JSX.Element {
  const { match, you } = view;
  const { outlet = PAGE_OUTLET } = game;
  const me = entrantOf(match, you)!;
  const [aim, setAim] = useState<Aim | null>(null);
  // An item leaves its slot as it is sent, and not only when the server answers.
  const [, setSent] = useState<Use>();
  useLayoutEffect(() => listen((event, match) => tellGiftNews(event, match, you, outlet)), [you]);
  useLanding(game);

  const isSent = (slot: number): boolean =>
    unanswered().some((sent) => sent.do === "use" && sent.slot === slot);
  const slots = kitOf(me).slots.map((gift, slot) => isSent(slot) ? null : gift);
  const aimed = aim && !disabled ? slots[aim.slot] : null;
  const weapon = aimed === "shield" ? null : aimed;
  useLayoutEffect(() => void (weapon || setAim(null)), [weapon]);

  function use(chosen: Use): void {
    setAim(null);
    if (!isSent(chosen.slot)) send({ do: "use", match: match.number, ...chosen });
    setSent(chosen);
  }
  function choose(slot: number): void {
    if (disabled || !slots[slot]) return;
    const rivals = rivalsOf(match, me).slice(0, MOST_TARGETS).map(({ id }) => id);
    if (slots[slot] === "shield") return use({ slot });
    if (rivals.length <= 1) return use({ slot, on: rivals[0] });
    outlet.play("select");
    setAim({ slot, rivals });
  }
  useKeys(weapon ? {} : Object.fromEntries(slots.map((_, slot) => [slot + 1, () => choose(slot)])));

  return (
    <>
      {slots.map((gift, slot) => (
        <button
          key={slot}
          type="button"
          class={weapon ? "tool slot aiming" : "tool slot"}
          data-gift={gift ?? undefined}
          data-key={slot + 1}
          title={gift ? `${t.giftNames[gift]} (${slot + 1}) · ${t.giftRules[gift]}` : undefined}
          aria-label={gift ? undefined : t.emptySlot}
          aria-keyshortcuts={String(slot + 1)}
          aria-disabled={disabled || !gift}
          onClick={() => choose(slot)}
        >
          <Icon key={gift} name={gift ?? "gift"} />
          {gift && <span class="tool-label">{t.giftNames[gift]}</span>}
          {gift && <kbd aria-hidden="true">{slot + 1}</kbd>}
        </button>
      ))}
      {weapon && (
        <Targets
          view={view}
          outlet={outlet}
          weapon={weapon}
          rivals={aim!.rivals}
          onPick={(on) => use({ slot: aim!.slot, on })}
          onCancel={() => setAim(null)}
        />
      )}
    </>
  );
}

/** Lets a hazard land as one of the player's own moves. A freeze or a pause refuses that, so it is tried again. */
function useLanding(game: Game): void {
  const { spec, position } = game.round;
  const landing = rulesOf(spec).hazards?.landing(position);
  useLayoutEffect(() => {
    if (!landing) return;
    const timer = setInterval(() => game.send(landing), WARNING);
    return () => clearInterval(timer);
  }, [game, Boolean(landing)]);
}

/** Fog, mirror and freeze are told as in any mode, by the event that follows their use. */
function tellGiftNews(event: RoomEvent, match: Match, you: string, outlet: Outlet): void {
  if (event.is === "banked" && event.id === you) {
    outlet.play(event.slot === null ? "knock" : "chime");
    if (event.slot === null) outlet.toast(t.slotsFull);
    else announce(t.giftFound(t.giftNames[event.gift], event.slot + 1));
  }
  if (event.is !== "used" || (event.id !== you && event.on !== you)) return;
  const isOwn = event.id === you;
  if (isOwn || event.blocked || isHazard(event.gift)) {
    outlet.play(event.blocked ? "stone" : event.gift === "shield" ? "unlock" : isOwn ? "slide" : "attack");
  }
  if (event.gift === "shield") return outlet.toast(t.shieldRaised, "gold");
  const [other, gift] = [nameOf(entrantOf(match, isOwn ? event.on! : event.id)!), t.giftNames[event.gift]];
  if (event.blocked) {
    outlet.toast(isOwn ? t.theyBlocked(other) : t.youBlocked(other, gift), isOwn ? "plain" : "gold");
  } else if (isHazard(event.gift)) {
    outlet.toast(isOwn ? t.youThrew(other, gift) : t.thrownAtYou(other, gift), isOwn ? "gold" : "plain");
  }
}
