// Who may come into a series' room, and as whom.
import { LIMITS } from "../core/limits.ts";
import type { Refusal } from "../core/puzzle.ts";
import { readName } from "../core/text.ts";
import type { RoomEvent } from "../room/events.ts";
import type { FormatDoor, Sources } from "../room/feature.ts";
import { freeName, hasRoomToWatch, newMember } from "../room/members.ts";
import type { CloseReason, Hello } from "../room/messages.ts";
import type { SavedRoom } from "../room/saved.ts";
import { hasFreeSeat, type Member, type RoomState } from "../room/state.ts";
import { closing } from "./closing.ts";
import { arrange } from "./events.ts";
import { STANDINGS_TIME } from "./flow.ts";
import { isByTap, nameNewPupil } from "./names.ts";
import { canPlay, newSeries } from "./playlist.ts";
import { practiceOf } from "./practice.ts";
import { asRelayPractice } from "./relay.ts";
import { hasPlayed } from "./seats.ts";
import { formerPupil, nameAtZone, place, vacated, zoneOf } from "./zones.ts";

export const seriesDoor: FormatDoor = {
  open,
  /** Everyone gets the time to come back before the next round starts without them. */
  reopen: ({ series }, now) => series!.nextAt ? [arrange({ nextAt: now + STANDINGS_TIME })] : [],
  close: closing,
  admit,
  place,
  listing: ({ series }) => ({ kind: series!.kind, locked: series!.rules.locked }),
};

/** A TV never owns a room, and a class is owned by its maker alone, so a TV can't make one. */
function open(
  room: RoomState,
  hello: Hello,
  sources: Sources,
): RoomEvent[] | Refusal<CloseReason> {
  if (!hello.series || room.series) return [];
  const { practice } = hello.series;
  const fresh = newSeries(sources.newId(), hello.series);
  const series = { ...fresh, ...practice && (fresh.isRelay ? asRelayPractice(fresh) : practiceOf(practice)) };
  const isClass = series.kind === "class";
  if (!canPlay(series.playlist) || (isClass && hello.as === "screen")) return { refused: "bad-message" };
  return [{ is: "settings", settings: { ...room.settings, chat: !isClass } }, { is: "series", series }];
}

/** A lock keeps out only new people: never the maker, one who has been in, or a TV or a zone that is vouched for. */
function admit(
  saved: SavedRoom,
  hello: Hello,
  sources: Sources,
  isMaker: boolean,
): Member | Refusal<CloseReason> {
  const { name, as, unnamed, token, voucher } = hello;
  const { former: formerTokens, tokens, maker, screens, replaced } = saved;
  const zone = zoneOf(saved, hello);
  const room = zone ? vacated(saved.state, zone) : saved.state;
  const { kind, rules, contestants, gone } = room.series!;
  const last = gone.filter(({ id }) => formerTokens?.[id] === token).pop();
  const read = readName(name);
  if ("refused" in read) return read;
  const former = (zone && formerPupil(room, hello, read.text)) ||
    (last && !mayHaveChangedHands(room, last) ? last : undefined);
  const isVouchedFor = as === "screen" &&
    (screens?.includes(token) || (voucher && [maker, ...Object.values(tokens)].includes(voucher)));
  const hasBeenIn = last || replaced?.includes(token);
  if (rules.locked && !isMaker && !hasBeenIn && !isVouchedFor && !zone) return { refused: "room-locked" };
  const isSeatless = !hasFreeSeat(room) || (!former && contestants.length >= LIMITS.seriesContestants);
  const isLead = isMaker && hello.lead && as === "watcher";
  const watches = as === "watcher" || (isMaker && (kind === "class" || isSeatless));
  const role = as === "screen" ? "screen" : watches ? "watching" : "seated";
  if (role === "seated" && isSeatless) return { refused: "full" };
  if (role !== "seated" && !isMaker && !hasRoomToWatch(room, as === "screen" ? as : "watcher")) {
    return { refused: "no-room-to-watch" };
  }
  if (former) {
    // A listed name is one seat's alone, even if the teacher is called the same.
    const name = rules.roster.includes(former.name) ? former.name : freeName(room, former.name, null);
    return { ...former, name, role, away: null };
  }
  if (isLead) return { ...newMember(room, sources), name: read.text, role, lead: true };
  const naming = zone
    ? nameAtZone(room, hello, read.text, sources)
    : kind === "class" && !isMaker
    ? nameNewPupil(room, hello, unnamed || as === "screen" ? null : read.text, sources)
    : { name: freeName(room, read.text, null) };
  return { ...newMember(room, sources), ...naming, role, ...token === hello.seat && { bySeat: true } };
}

/** A device that timed out, or left a lesson that is now over, starts unnamed. Its seat waits for a tap on its name. */
function mayHaveChangedHands(room: RoomState, seat: Member): boolean {
  return isByTap(room, seat) &&
    (seat.away !== null || room.series!.phase === "champion" || !hasPlayed(room, seat.id));
}
