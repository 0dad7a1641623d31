// A name that waits for approval reaches only its pupil and the teacher. Everyone else is sent null in its place.
import type { RoomEvent, Update } from "../room/events.ts";
import { type Member, memberOf, type RoomState } from "../room/state.ts";
import type { Series } from "./series.ts";

/** The room as this member is sent it. */
export function roomFor(room: RoomState, reader: string): RoomState {
  if (!room.series || memberOf(room, reader)?.maker) return room;
  const members = room.members.map((member) => hide(member, member.id, reader));
  return { ...room, members, series: seriesFor(room.series, reader) };
}

/** The update as this member is sent it. */
export function updateFor(room: RoomState, update: Update, reader: string): Update {
  if (memberOf(room, reader)?.maker) return update;
  return { ...update, events: update.events.map((event) => eventFor(event, reader)) };
}

export function hasWaitingName(event: RoomEvent): boolean {
  if (event.is === "joined") return Boolean(event.member.proposed);
  if (event.is === "changed") return Boolean(event.changes.proposed);
  return event.is === "series" && event.series.gone.some(({ proposed }) => proposed);
}

function eventFor(event: RoomEvent, reader: string): RoomEvent {
  if (event.is === "joined") return { ...event, member: hide(event.member, event.member.id, reader) };
  if (event.is === "changed") return { ...event, changes: hide(event.changes, event.id, reader) };
  return event.is === "series" ? { ...event, series: seriesFor(event.series, reader) } : event;
}

function seriesFor(series: Series, reader: string): Series {
  return { ...series, gone: series.gone.map((member) => hide(member, member.id, reader)) };
}

function hide<T extends Pick<Member, "proposed">>(fields: T, id: string, reader: string): T {
  return fields.proposed && id !== reader ? { ...fields, proposed: null } : fields;
}
