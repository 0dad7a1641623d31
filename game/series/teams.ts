// Teams: dealing players into them evenly, and the owner's changes to them.
import { type Random, shuffled } from "../core/random.ts";
import { readName } from "../core/text.ts";
import type { Judgement, RoomEvent } from "../room/events.ts";
import { type RoomState, seatedIn } from "../room/state.ts";
import type { SeriesCommand } from "./commands.ts";
import { arrange } from "./events.ts";

export function moveTo(id: string, team: number | null): RoomEvent {
  return { is: "changed", id, changes: { team } };
}

/** A newcomer joins the smallest team. Until play begins, teams that departures left uneven are evened out. */
export function dueTeam(room: RoomState): RoomEvent[] {
  const { teams, phase, isArranged } = room.series!;
  const seated = seatedIn(room);
  const stray = seated.find(({ team = null }) => team === null ? teams.length > 0 : team >= teams.length);
  if (teams.length === 0) return stray ? [moveTo(stray.id, null)] : [];
  if (!stray && (phase !== "lobby" || isArranged)) return [];
  const members = teams.map((_, index) => seated.filter(({ team }) => team === index));
  const sizes = members.map(({ length }) => length);
  const [least, most] = [Math.min(...sizes), Math.max(...sizes)];
  const moved = stray ?? (most - least > 1 ? members[sizes.indexOf(most)][most - 1] : undefined);
  return moved ? [moveTo(moved.id, sizes.indexOf(least))] : [];
}

/** Teams that are already there keep their names and colours. */
export function dealTeams(room: RoomState, count: number, random: Random): Judgement {
  if (room.series!.phase !== "lobby") return { refused: "under-way" };
  const teams = room.series!.teams.slice(0, count);
  for (let colour = 0; teams.length < count; colour++) {
    if (!teams.some((team) => team.colour === colour)) teams.push({ name: null, colour });
  }
  return [
    arrange({ teams, isArranged: false }),
    ...shuffled(seatedIn(room), random).map(({ id }, seat) => moveTo(id, count > 0 ? seat % count : null)),
  ];
}

/** A team that takes another's colour gives it its own. */
export function changeTeam(room: RoomState, command: SeriesCommand & { do: "team" }): Judgement {
  const { teams } = room.series!;
  const team = teams[command.team];
  if (!team) return { refused: "not-allowed" };
  const { name = team.name, colour = team.colour } = command;
  const read = name === null ? { text: null } : readName(name);
  if ("refused" in read) return read;
  const changed = teams.map((each) =>
    each === team
      ? { name: read.text, colour }
      : each.colour === colour
      ? { ...each, colour: team.colour }
      : each
  );
  return [arrange({ teams: changed })];
}
