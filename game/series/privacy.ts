// A name that waits for approval reaches only its pupil and the teacher. Everyone else is sent null in its place.
import type { View } from "../room/feature.ts";
import { type Member, memberOf, type RoomState } from "../room/state.ts";
import type { Series } from "./series.ts";

export const privateNames: View = {
  room(room, viewer) {
    if (!room.series || isTeacher(room, viewer)) return room;
    const members = room.members.map((member) => hide(member, member.id, viewer));
    return { ...room, members, series: seriesFor(room.series, viewer) };
  },

  event(room, event, viewer) {
    if (event.is === "joined" && event.member.proposed && !isTeacher(room, viewer)) {
      return { ...event, member: hide(event.member, event.member.id, viewer) };
    }
    if (event.is === "changed" && event.changes.proposed && !isTeacher(room, viewer)) {
      return { ...event, changes: hide(event.changes, event.id, viewer) };
    }
    if (
      event.is === "series" && event.series.gone.some(({ proposed }) => proposed) && !isTeacher(room, viewer)
    ) {
      return { ...event, series: seriesFor(event.series, viewer) };
    }
    return event;
  },
};

function isTeacher(room: RoomState, viewer: string): boolean {
  return memberOf(room, viewer)?.maker === true;
}

function seriesFor(series: Series, viewer: string): Series {
  return { ...series, gone: series.gone.map((member) => hide(member, member.id, viewer)) };
}

function hide<T extends Pick<Member, "proposed">>(fields: T, id: string, viewer: string): T {
  return fields.proposed && id !== viewer ? { ...fields, proposed: null } : fields;
}
