// Tells a player of their own gifts, and of the hits that they deal or take.
import type { RoomEvent } from "../../../game/room/events.ts";
import { isHazard } from "../../../game/brawl/kit.ts";
import { entrantOf, type Match } from "../../../game/room/match.ts";
import { playSound } from "../../core/audio/mod.ts";
import { nameOf } from "../../core/format.ts";
import { announce, toast } from "../../ui/notices.tsx";
import { t } from "../../core/language.ts";

/** Fog, mirror and freeze are told as in any mode, by the event that follows their use. */
export function tellGiftNews(event: RoomEvent, match: Match, you: string): void {
  if (event.is === "banked" && event.id === you) {
    playSound(event.slot === null ? "knock" : "chime");
    if (event.slot === null) toast(t.slotsFull);
    else announce(t.giftFound(t.giftNames[event.gift], event.slot + 1));
  }
  if (event.is !== "used" || (event.id !== you && event.on !== you)) return;
  const isOwn = event.id === you;
  if (isOwn || event.blocked || isHazard(event.gift)) {
    playSound(event.blocked ? "stone" : event.gift === "shield" ? "unlock" : isOwn ? "slide" : "attack");
  }
  if (event.gift === "shield") return toast(t.shieldRaised, "gold");
  const [other, gift] = [nameOf(entrantOf(match, isOwn ? event.on! : event.id)!), t.giftNames[event.gift]];
  if (event.blocked) {
    toast(isOwn ? t.theyBlocked(other) : t.youBlocked(other, gift), isOwn ? "plain" : "gold");
  } else if (isHazard(event.gift)) {
    toast(isOwn ? t.youThrew(other, gift) : t.thrownAtYou(other, gift), isOwn ? "gold" : "plain");
  }
}
