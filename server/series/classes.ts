// The host's classes as open rooms see them: who may lead one, its pupils, and whose names have a PIN.
import { LIMITS } from "../../game/core/limits.ts";
import { nameKey } from "../../game/core/text.ts";
import { numberedName } from "../../game/room/members.ts";
import type { RoomState } from "../../game/room/state.ts";
import { type Asker, type Classes, updateList } from "../../game/series/class_list.ts";
import type { Pupil } from "../../game/series/series.ts";
import type { RoomRunner } from "../live/room_runner.ts";
import type { Departures } from "../players/departures.ts";
import type { Seats } from "../players/seats.ts";
import type { PlayerStore } from "../players/store.ts";
import type { StoredPlayer } from "../players/stored_player.ts";

export class HostClasses implements Classes {
  /** The rooms are started with this, so they and their seats are asked for later. */
  constructor(private readonly players: PlayerStore, private readonly seats: () => Seats) {}

  /** Brings the lists of open rooms up to date, now and whenever a player changes. */
  keepCurrent(rooms: RoomRunner, departures: Departures): void {
    const update = (): void => {
      for (const [id, { state }] of rooms.registry.rooms) {
        if (state.series?.pupils) rooms.amend(id, updateList);
      }
    };
    // A deleted pupil's seat must bear their name until the kept results have left them out.
    this.players.onChange(() => departures.afterwards(update));
    update();
  }

  mayLead(room: RoomState, member: string, group: string): boolean {
    const entry = this.seats().entryOf(room.id, member);
    return entry !== undefined && (entry.isHost || this.players.mayLead(entry.token, group));
  }

  pupilsOf(group: string): Pupil[] {
    return pupilsOf(this.players, group);
  }

  follow(id: string): StoredPlayer | null {
    return this.players.get(id) ?? null;
  }

  /** Where the group is only a label, a namesake's PIN counts in any class, so that the answer gives no class away. */
  needsPin({ id: room, series }: RoomState, name: string, { id, token }: Asker): boolean {
    const { players } = this;
    const { pupils, rules: { group } } = series!;
    if (group === null) return false;
    const key = nameKey(name);
    const named = pupils
      ? pupils.flatMap((pupil) => pupil.name === name && players.get(pupil.id) || [])
      : players.list().filter((player) => nameKey(player.name) === key);
    // A room hands over a newcomer's secret, and a claim a device's own token.
    const own = id === undefined
      ? [players.withSecret(token)]
      : [token, this.seats().entryOf(room, id)?.token].map((each) => players.withToken(each ?? null));
    return named.some(({ pin }) => pin) && !named.some((player) => own.includes(player));
  }
}

/** A class from before names had to differ may hold one twice. The second gets a number. */
export function pupilsOf(players: PlayerStore, group: string): Pupil[] {
  const taken = new Set<string>();
  return players.list(group).slice(0, LIMITS.rosterNames).map(({ id, name: own, avatar, pin }) => {
    const name = numberedName(own, taken);
    taken.add(nameKey(name));
    return { id, name, avatar, hasPin: pin !== null };
  });
}
