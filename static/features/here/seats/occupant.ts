// Who stands at a zone, and how they and the screen's lead come into its room.
import { untracked } from "@preact/signals";
import { nameKey } from "../../../../game/core/text.ts";
import type { Hello } from "../../../../game/room/messages.ts";
import { newSecret } from "../../../core/storage/identity.ts";
import { type LocalPlayer, localPlayers } from "../../../core/storage/players.ts";
import { friendlyName, ownName } from "../../players/own_name.ts";
import type { Entrance } from "../../room/session/host_link.ts";
import type { KeptScreen } from "./kept_screens.ts";

export type Occupant = KeptScreen["zones"][number]["occupant"];

export function newGuest(): Occupant {
  const token = newSecret();
  return { is: "guest", token, name: friendlyName(token) };
}

/** For the current player, or one whom `useSeating` has let in. */
export function asOccupant(player: LocalPlayer): Occupant {
  return { is: "player", token: player.token, name: ownName(player), avatar: player.avatar };
}

/** The room knows a pupil by their name, so any token will do. */
export function newPupil(name: string, team: number): Occupant {
  return { is: "pupil", token: newSecret(), name, team };
}

export function isSamePerson(one: Occupant, other: Occupant): boolean {
  if (one.is === "pupil" && other.is === "pupil") return nameKey(one.name) === nameKey(other.name);
  const id = playerOf(one)?.id;
  return one.token === other.token || (Boolean(id) && id === playerOf(other)?.id);
}

/** A signal's value. Undefined also for a player whom this browser no longer has, or who was signed out. */
export function playerOf({ is, token }: Occupant): LocalPlayer | undefined {
  if (is !== "player") return undefined;
  return localPlayers.value.find((player) =>
    player.token === token && !player.isSignedOut && player.givenTo === undefined
  );
}

/** `lead` is the lead's token. */
export function zoneEntrance(zone: number, occupant: Occupant, lead: string): Entrance {
  const { is, token, name, avatar } = occupant;
  const team = occupant.is === "pupil" ? occupant.team : undefined;
  const unnamed = is === "guest" || undefined;
  const needs = untracked(() => playerOf(occupant)?.needs) ?? undefined;
  return entrance({ as: "player", token, name, avatar, needs, unnamed, zone, team, voucher: lead });
}

export function leadEntrance(token: string): Entrance {
  return entrance({ as: "watcher", token, name: ownName(), lead: true });
}

function entrance(hello: Pick<Hello, "as" | "token" | "name"> & Partial<Hello>): Entrance {
  return { as: hello.as, isBySeat: false, tokenIn: () => hello.token, introduce: () => hello };
}
