// Puts a seat under a pupil, in an open room or a kept series, so that no pupil has two rows.
import { nameKey } from "../core/text.ts";
import { departure, type RoomEvent } from "../room/events.ts";
import { numberedName } from "../room/members.ts";
import type { Member } from "../room/state.ts";
import { joinContestants, type JoiningEvent, partContestants, rejoinRows } from "./joining.ts";
import type { SeriesRecord } from "./record.ts";
import { holderOf, type Place, type Seat, seatsIn } from "./seats.ts";
import { type Contestant, contestantOf, type Identity, type Pupil, type Series } from "./series.ts";

/** `named` is for a seat whose holder is not in the room, which the room's own `changed` can't reach. */
export type Correction = JoiningEvent | ({ is: "named"; id: string; avatar?: number } & Identity);

/** The class list's spelling of a name, if it has it. */
export function listedName({ rules }: Series, name: string): string | undefined {
  const key = nameKey(name);
  return rules.roster.find((listed) => nameKey(listed) === key);
}

/**
 * If another seat has the name, the two are either the `same` pupil and become one, or they swap names. Where the
 * teacher hasn't said which, `seemSame` decides, and the namesake of a name that is not listed gets a number.
 */
export function putUnder(place: Place, id: string, typed: string, same?: boolean): RoomEvent[] {
  const series = place.series!;
  const seat = seatsIn(place).find((seat) => seat.id === id)!;
  const listed = listedName(series, typed);
  const holder = holderOf(place, typed, id);
  if (holder && !listed && same === undefined) {
    const taken = seatsIn(place).filter((other) => other.id !== id).map(({ name }) => nameKey(name));
    return [naming(place, id, identityFor(series, seat, numberedName(typed, new Set(taken))))];
  }
  const identity = identityFor(series, seat, listed ?? holder?.name ?? typed);
  if (holder && !(same ?? seemSame(series, seat, holder))) return swap(place, seat, holder, identity);
  // What the seat took over with its old name stays with that pupil. A name that is not listed is only a new spelling.
  const parting = listed && listed !== seat.name && series.rules.roster.includes(seat.name)
    ? part(series, seat)
    : [];
  if (!holder) return [...parting, naming(place, id, identity)];
  const [kept, other] = seat.state !== "connected" && place.members.some(({ id }) => id === holder.id)
    ? [holder, seat]
    : [seat, holder];
  return [...parting, ...join(place, kept.id, other.id), naming(place, kept.id, identity)];
}

/** Two seats that are both connected, or that played one round under two listed names, are two pupils. */
export function seemSame(series: Series, seat: Seat, holder: Seat): boolean {
  if (seat.state === "connected" && holder.state === "connected") return false;
  const [one, other] = [contestantOf(series, seat.id), contestantOf(series, holder.id)];
  return !(series.rules.roster.includes(seat.name) && overlap(one, other));
}

/** The kept series with a seat put under a pupil, or null if it has no such seat. */
export function correctRecord(
  record: SeriesRecord,
  id: string,
  name: string,
  same?: boolean,
): SeriesRecord | null {
  const corrected: SeriesRecord = JSON.parse(JSON.stringify(record));
  const { series, rounds } = corrected;
  const place = { series, members: [], match: null };
  if (!seatsIn(place).some((seat) => seat.id === id)) return null;
  for (const correction of putUnder(place, id, name, same) as Correction[]) {
    applyCorrection(series, correction);
    if (correction.is !== "named") rejoinRows(rounds, correction);
  }
  return corrected;
}

/** The kept series with a pupil on its list whom the host has added or renamed since. */
export function withPupil(record: SeriesRecord, pupil: Pupil): SeriesRecord {
  const { pupils, rules, contestants, gone } = record.series;
  if (!pupils || listedName(record.series, pupil.name)) return record;
  const old = pupils.find(({ id }) => id === pupil.id);
  const renamed = <T extends Identity>(seat: T): T =>
    seat.player === pupil.id ? { ...seat, name: pupil.name } : seat;
  const series = {
    ...record.series,
    pupils: [...pupils.filter((each) => each !== old), pupil],
    rules: { ...rules, roster: [...rules.roster.filter((name) => name !== old?.name), pupil.name] },
    contestants: contestants.map(renamed),
    gone: gone.map(renamed),
  };
  return { ...record, series };
}

export function applyCorrection(series: Series, correction: Correction): void {
  if (correction.is === "seats-joined") return joinContestants(series, correction.id, correction.from);
  if (correction.is === "seats-parted") return partContestants(series, correction.id);
  const { id, name, player, avatar } = correction;
  for (const seat of [...series.contestants, ...series.gone]) {
    if (seat.id === id) {
      Object.assign(seat, { name }, player !== undefined && { player }, avatar !== undefined && { avatar });
    }
  }
}

/** Gives a seat a name, with its pupil's avatar, and does no more. A member's request for a name ends with it. */
export function naming({ series, members }: Place, id: string, { name, player }: Identity): RoomEvent {
  const pupil = series!.pupils?.find((pupil) => pupil.id === player);
  const identity = { name, ...player !== undefined && { player }, ...pupil && { avatar: pupil.avatar } };
  const member = members.find((member) => member.id === id);
  const settled = { proposed: null, ...member?.unconfirmed && { unconfirmed: false } };
  return member
    ? { is: "changed", id, changes: { ...identity, ...settled } }
    : { is: "named", id, ...identity };
}

/** The seat `id` carries on for `from`, in its team and with its handicap, and `from` leaves. */
export function join({ series, members }: Place, id: string, from: string): RoomEvent[] {
  const events: RoomEvent[] = [{ is: "seats-joined", id, from }];
  const leaver = members.find((member) => member.id === from);
  const former = leaver ?? series!.gone.find((member) => member.id === from);
  const seat = members.find((member) => member.id === id);
  if (former && seat) events.push(takeChoices(seat, former));
  return leaver ? [...events, departure(leaver, "left")] : events;
}

/** Gives a seat another's team and handicap, and the mark that the owner set on it. */
export function takeChoices({ id, needsPinned: wasPinned }: Member, from: Member): RoomEvent {
  const { team = null, handicap = 0, pinned = false, needs = null, needsPinned = false } = from;
  const mark = (needsPinned || wasPinned) && { needs, needsPinned };
  return { is: "changed", id, changes: { team, handicap, pinned, ...mark } };
}

/** A seat that gives up a listed name is no longer that player's, whichever token it was entered with. */
export function identityFor({ pupils, rules }: Series, seat: Identity, name: string): Identity {
  const pupil = pupils?.find((pupil) => pupil.name === name);
  if (pupil || name === seat.name) return { name, player: pupil?.id ?? seat.player };
  return { name, player: seat.player !== undefined || rules.roster.includes(seat.name) ? null : undefined };
}

/** What either took over with its name stays with that name, unless the other seat was playing at the time. */
function swap(place: Place, seat: Seat, holder: Seat, identity: Identity): RoomEvent[] {
  const series = place.series!;
  const handovers = [[seat, holder], [holder, seat]].flatMap(([giver, taker]) => {
    const taken = contestantOf(series, giver.id)?.joined?.taken;
    return taken && !overlap(taken, contestantOf(series, taker.id)) ? [{ giver, taker, from: taken.id }] : [];
  });
  return [
    ...handovers.flatMap(({ giver }) => part(series, giver)),
    ...handovers.map(({ taker, from }): RoomEvent => ({ is: "seats-joined", id: taker.id, from })),
    naming(place, seat.id, identity),
    naming(place, holder.id, identityFor(series, holder, seat.name)),
  ];
}

function part(series: Series, { id }: Seat): RoomEvent[] {
  const from = contestantOf(series, id)?.joined?.taken.id;
  return from ? [{ is: "seats-parted", id, from }] : [];
}

function overlap(one?: Contestant, other?: Contestant): boolean {
  return Boolean(
    one?.places.some((place, round) => place !== null && (other?.places[round] ?? null) !== null),
  );
}
