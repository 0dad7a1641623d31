// What every screen of a room is handed.
import type { Member, RoomState } from "../../../../game/room/state.ts";
import type { RoomSession } from "./room_session.ts";

/**
 * A room and this page's member in it, both known to exist. The room itself changes in place, so each change makes
 * a new presence, and a component that shows anything that changes must take the presence and not only a part.
 */
export type Presence = {
  session: RoomSession;
  room: RoomState;
  me: Member;
  isOwner: boolean;
  isOnline: boolean;
};

export type InRoom = { presence: Presence };
