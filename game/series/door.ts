// Who may come into a series' room, and as whom.
import { LIMITS } from "../core/limits.ts";
import type { Refusal } from "../core/puzzle.ts";
import { readName } from "../core/text.ts";
import type { RoomEvent } from "../room/events.ts";
import { freeName, hasRoomToWatch, newMember } from "../room/members.ts";
import type { CloseReason, Hello } from "../room/messages.ts";
import type { Sources } from "../room/referee.ts";
import { hasFreeSeat, type Member, type RoomState } from "../room/state.ts";
import { nameNewPupil } from "./names.ts";
import { canPlay, newSeries } from "./playlist.ts";

/** What the room's secrets say of whoever is at the door. `former` is the member that they were before. */
export type Caller = { isMaker: boolean; former?: Member };

/** A TV never owns a room, and a class is owned by its maker alone, so a TV can't make one. */
export function openSeries(
  room: RoomState,
  hello: Hello,
  sources: Sources,
): RoomEvent[] | Refusal<CloseReason> {
  const series = newSeries(sources.newId(), hello.series!);
  const isClass = series.kind === "class";
  if (!canPlay(series.playlist) || (isClass && hello.as === "screen")) return { refused: "bad-message" };
  return [{ is: "settings", settings: { ...room.settings, chat: !isClass } }, { is: "series", series }];
}

/** A lock keeps out only new people: never the maker, the TV or one who has been in. */
export function admitToSeries(
  room: RoomState,
  hello: Hello,
  { isMaker, former }: Caller,
  sources: Sources,
): Member | Refusal<CloseReason> {
  const { name, as, unnamed } = hello;
  const { kind, rules, contestants } = room.series!;
  const read = readName(name);
  if ("refused" in read) return read;
  if (rules.locked && !isMaker && !former && as !== "screen") return { refused: "room-locked" };
  const isSeatless = !hasFreeSeat(room) || (!former && contestants.length >= LIMITS.seriesContestants);
  const watches = as === "watcher" || (isMaker && (kind === "class" || isSeatless));
  const role = as === "screen" ? "screen" : watches ? "watching" : "seated";
  if (role === "seated" && isSeatless) return { refused: "full" };
  if (role !== "seated" && !isMaker && !hasRoomToWatch(room, as === "screen" ? as : "watcher")) {
    return { refused: "no-room-to-watch" };
  }
  if (former) return { ...former, name: freeName(room, former.name, null), role, away: null };
  const naming = kind === "class" && !isMaker
    ? nameNewPupil(room, hello, unnamed || as === "screen" ? null : read.text, sources)
    : { name: freeName(room, read.text, null) };
  return { ...newMember(room, sources), ...naming, role };
}
