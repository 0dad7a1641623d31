// A class's list of names: choosing it, keeping it as the host has it, and what that means for the seats.
import { LIMITS } from "../core/limits.ts";
import type { Needs } from "../core/needs.ts";
import { nameKey } from "../core/text.ts";
import type { RoomEvent } from "../room/events.ts";
import type { Sources } from "../room/feature.ts";
import type { RoomState } from "../room/state.ts";
import { join, naming } from "./corrections.ts";
import { arrange } from "./events.ts";
import { generateName } from "./made_up_names.ts";
import { requestFor } from "./names.ts";
import { type Seat, seatsIn } from "./seats.ts";
import type { Identity, Pupil, Series, SeriesRules } from "./series.ts";

/** Who asks for a name: a member, the token that a newcomer enters with, or a device of the name's player. */
export type Asker = { id?: string; token?: string };

/** What the host knows of its classes. */
export type Classes = {
  /** Whether this member is the host or the class's teacher. */
  mayLead(room: RoomState, member: string, group: string): boolean;
  pupilsOf(group: string): Pupil[];
  /** The player as they are now, after any merge. Null for one who was deleted. */
  follow(player: string): { id: string; group: string | null; needs?: Needs } | null;
  /** Whether the listed name is that of a player with a PIN, and the asker is not that player. */
  needsPin(room: RoomState, name: string, asker: Asker): boolean;
};

/** Once a round has counted for a class's pupils, another list would take their names off its results. */
export function isListFixed({ pupils, played, contestants }: Series): boolean {
  return Boolean(pupils) && played.length > 0 && contestants.some(({ player }) => player);
}

/** The owner's new rules. The host fills the list of a class that they may lead; any other group is only a label. */
export function chooseList(
  room: RoomState,
  rules: SeriesRules,
  hasRoster: boolean,
  sources: Sources,
): RoomEvent[] {
  const series = room.series!;
  const { group } = rules;
  const isSame = group === series.rules.group;
  if (series.kind !== "class" || (isSame && !hasRoster)) return [arrange({ rules })];
  const isTied = group !== null &&
    ((isSame && series.pupils) || sources.classes?.mayLead(room, room.owner!, group));
  const roster = hasRoster || !(isTied || series.pupils) ? rules.roster : [];
  return relist(
    room,
    { ...rules, roster },
    isTied ? sources.classes!.pupilsOf(group) : null,
    !isSame,
    sources,
  );
}

/** What has changed on the host since the room's list was filled. A class that was renamed is followed. */
export function updateList(room: RoomState, sources: Sources): RoomEvent[] {
  const { pupils: before, rules } = room.series ?? {};
  if (!before || !rules) return [];
  const classes = sources.classes!;
  const groups = new Set(before.flatMap(({ id }) => classes.follow(id) ?? []).map(({ group }) => group));
  const isRenamed = groups.size === 1 && classes.pupilsOf(rules.group!).length === 0;
  const group = (isRenamed && [...groups][0]) || rules.group!;
  // The name of a class that was deleted may since have become another teacher's.
  if (before.length === 0 && !classes.mayLead(room, room.owner!, group)) return [];
  const pupils = classes.pupilsOf(group);
  if (group === rules.group && JSON.stringify(pupils) === JSON.stringify(before)) return [];
  const roster = rules.roster.filter((name) => !before.some((pupil) => pupil.name === name));
  return relist(room, { ...rules, group, roster }, pupils, false, sources);
}

/** The list is the host's pupils, and then the names in `rules` that the owner's client added to them. */
function relist(
  room: RoomState,
  rules: SeriesRules,
  pupils: Pupil[] | null,
  isAnotherClass: boolean,
  sources: Sources,
): RoomEvent[] {
  const listed = new Map<string, Identity>();
  for (const { id, name } of pupils ?? []) listed.set(nameKey(name), { name, player: id });
  for (const name of rules.roster) if (!listed.has(nameKey(name))) listed.set(nameKey(name), { name });
  const roster = [...listed.values()].map(({ name }) => name).slice(0, LIMITS.rosterNames);
  const changes = { rules: { ...rules, roster }, pupils };
  const next = { ...room, series: { ...room.series!, ...changes } };
  const events: RoomEvent[] = [arrange(changes)];

  const keepers = new Map<string, string>();
  const requests = new Map(room.members.flatMap(({ id, proposed }) => proposed ? [[id, proposed]] : []));
  const madeUp: string[] = [];
  const release = ({ id }: Seat): void => {
    madeUp.push(generateName(room, sources.random, madeUp));
    events.push(naming(next, id, { name: madeUp[madeUp.length - 1], player: null }));
  };
  for (const seat of seatsIn(room)) {
    const player = seat.player && sources.classes!.follow(seat.player);
    const own = player && pupils?.find(({ id }) => id === player.id);
    const identity = own || isAnotherClass || !player ? listed.get(nameKey((own || seat).name)) : undefined;
    const keeper = identity && keepers.get(identity.name);
    const isNews = identity &&
      (identity.name !== seat.name || (identity.player ?? null) !== (seat.player ?? null));
    const isUnproved = isNews && !own && !isAtZone(room, seat) &&
      sources.classes?.needsPin(next, identity.name, seat);
    if (seat.player && !player) release(seat);
    else if (!identity) {
      if (isAnotherClass && roster.length > 0 && isOfList(room.series!, seat)) release(seat);
    } else if (isUnproved || (keeper && seat.state === "connected")) {
      release(seat);
      if (seat.state === "connected") requests.set(seat.id, identity.name);
    } else if (keeper) {
      events.push(...join(room, keeper, seat.id), naming(next, keeper, identity));
      requests.delete(seat.id);
    } else {
      keepers.set(identity.name, seat.id);
      if (isNews) events.push(naming(next, seat.id, { player: seat.player && null, ...identity }));
    }
  }
  // Pupils may have asked for their names before the list had them.
  for (const [id, name] of requests) {
    const wasListed = room.series!.rules.roster.includes(name) && !listed.has(nameKey(name));
    const changes = wasListed ? { proposed: null } : requestFor(next, name, { id }, sources);
    events.push({ is: "changed", id, changes });
  }
  return events;
}

/** The teacher vouches for whoever stands at her screen, or stood there. */
function isAtZone({ members, series }: RoomState, seat: Seat): boolean {
  return [...members, ...series!.gone].some(({ id, zone }) => id === seat.id && zone);
}

/** Whether someone who is still in the room has a name from this series' list. */
function isOfList({ rules }: Series, { name, state }: Seat): boolean {
  return (state === "connected" || state === "away") && rules.roster.includes(name);
}
