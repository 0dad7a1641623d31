// What a teacher does to her own classes. A class is the players whose group has its name, and that name is unique.
import { LIMITS } from "../../game/core/limits.ts";
import { nameKey, visibleCharacters } from "../../game/core/text.ts";
import type { AddedClass, PlayerRefusal } from "../../game/players/player.ts";
import { numberedName } from "../../game/room/members.ts";
import { SERVER_LIMITS } from "../limits.ts";
import { enrol, leavingOf, readClass } from "./roster.ts";
import type { PlayerStore } from "./store.ts";
import { isAppointed, isProved, type StoredPlayer } from "./stored_player.ts";

/** Who asks. Their rights are judged in the store's turn, so that a class can't change hands in between. */
export type Caller = { token: string | null; isHost: boolean };

/** How many characters of a teacher's name tell her class from another of the same name. */
const SIGNATURE_LENGTH = 10;

export function classesFor(players: PlayerStore, { token, isHost }: Caller): string[] {
  return isHost ? players.groups() : [...players.classesOf(token)].sort();
}

/** A pupil who teaches too is the host's alone to change, since their PIN opens their own classes. */
export function mayChange(players: PlayerStore, caller: Caller, pupil: StoredPlayer): boolean {
  return caller.isHost || (pupil.teaches.length === 0 && players.mayLead(caller.token, pupil.group));
}

/**
 * Makes a class, or adds to the teacher's own of that name. Every pupil is a new player unless that class has the
 * name already, so a repeat makes nothing twice and nobody is taken from elsewhere.
 */
export async function addOwnClass(
  players: PlayerStore,
  { token, madeFrom }: { token: string | null; madeFrom: string },
  pasted: string,
  wanted: string,
): Promise<AddedClass | PlayerRefusal> {
  const list = readClass(pasted);
  if (typeof list === "string") return list;
  if (list.names.length === 0) return "empty-text";
  const result: AddedClass = { added: [], known: [], skipped: list.skipped };
  const outcome = await players.change(() => {
    const teacher = players.withToken(token);
    if (!teacher) return "signed-out";
    if (!isProved(teacher, token!)) return "needs-approval";
    const group = nameFor(players, teacher, wanted);
    const isNew = !teacher.teaches.includes(group);
    if (isNew && teacher.group !== null) return "pupil-cannot-teach";
    if (isNew && !teacher.pin) return "teacher-needs-pin";
    if (isNew && teacher.teaches.length >= SERVER_LIMITS.classesTaught) return "classes-full";

    const pupils = enrol(list.names, group, players.list(group), result)
      .filter(({ id }) => !players.get(id)).map((pupil) => ({ ...pupil, madeFrom, madeBy: teacher.id }));
    const taught = players.list().filter(({ group }) => group !== null && teacher.teaches.includes(group));
    if (pupils.length > 0 && taught.length + pupils.length > SERVER_LIMITS.pupilsTaught) {
      return "classes-full";
    }
    if (!isNew) return pupils;
    // She is written first, so that a list which is cut short is hers, and a repeat completes it.
    const isSelfAppointed = !isAppointed(teacher) || undefined;
    return [{ ...teacher, teaches: [...teacher.teaches, group], isSelfAppointed }, ...pupils];
  });
  return typeof outcome === "string" ? outcome : result;
}

/** Every teacher of the class keeps it. */
export async function renameClass(
  players: PlayerStore,
  caller: Caller,
  from: string,
  wanted: string,
): Promise<{ group: string } | PlayerRefusal> {
  let group = wanted;
  const outcome = await players.change(() => {
    const own = classesFor(players, caller);
    if (!own.includes(from)) return "unknown-class";
    if (!caller.isHost && nameKey(wanted) !== nameKey(from)) {
      group = nameFor(players, players.withToken(caller.token)!, wanted, from);
    }
    if (own.some((other) => other !== from && nameKey(other) === nameKey(group))) return "class-name-taken";
    return players.list().filter((player) => player.group === from || player.teaches.includes(from))
      .map((player) => ({
        ...player,
        group: player.group === from ? group : player.group,
        teaches: player.teaches.map((taught) => taught === from ? group : taught),
      }));
  });
  return typeof outcome === "string" ? outcome : { group };
}

/** Deletes the pupils with the class. One who teaches only leaves it. Null if it is done. */
export async function deleteClass(
  players: PlayerStore,
  caller: Caller,
  group: string,
): Promise<PlayerRefusal | null> {
  const outcome = await players.change(() => {
    if (!classesFor(players, caller).includes(group)) return "unknown-class";
    const teachers = players.list().filter((player) =>
      player.teaches.includes(group) || (player.group === group && player.teaches.length > 0)
    );
    // The teachers are written last, so that what is left of a delete that is cut short is still theirs.
    return [
      ...players.list(group).filter(({ teaches }) => teaches.length === 0).flatMap(leavingOf),
      ...teachers.map((teacher) => ({
        ...teacher,
        group: teacher.group === group ? null : teacher.group,
        teaches: teacher.teaches.filter((taught) => taught !== group),
      })),
    ];
  });
  return typeof outcome === "string" ? outcome : null;
}

/** What her class of the wanted name is called, or would be: a name that someone else's has gets her own after it. */
function nameFor(players: PlayerStore, teacher: StoredPlayer, wanted: string, leaving?: string): string {
  const cut = (text: string, most: number): string[] => visibleCharacters(text).slice(0, most);
  const signature = ` · ${cut(teacher.name, SIGNATURE_LENGTH).join("").trimEnd()}`;
  const stem = cut(wanted, LIMITS.nameLength - visibleCharacters(signature).length).join("").trimEnd();
  const others = new Set(players.groups().filter((group) => !teacher.teaches.includes(group)).map(nameKey));
  const signed = numberedName(stem + signature, others);
  const own = (name: string): string | undefined =>
    teacher.teaches.find((taught) => taught !== leaving && nameKey(taught) === nameKey(name));
  return own(wanted) ?? own(signed) ?? (others.has(nameKey(wanted)) ? signed : wanted);
}
