// Who stands at a zone, and how they come into the screen's room.
import type { Hello } from "../../../../game/room/messages.ts";
import { newSecret } from "../../../core/storage/identity.ts";
import { friendlyName } from "../../players/own_name.ts";
import type { Entrance } from "../../room/session/host_link.ts";

/** A `player` is one of this browser's, with their token. A `pupil` is a name on the class's list, and plays for a team. */
export type Occupant =
  & { token: string; name: string; avatar?: number }
  & ({ is: "guest" | "player" } | { is: "pupil"; team: number });

export function newGuest(): Occupant {
  const token = newSecret();
  return { is: "guest", token, name: friendlyName(token) };
}

export function entranceOf({ is, token, name, avatar }: Occupant, as: Hello["as"]): Entrance {
  return {
    as,
    isBySeat: false,
    tokenIn: () => token,
    introduce: () => ({ token, as, name, avatar, unnamed: is === "guest" || undefined }),
  };
}
