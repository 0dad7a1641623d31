// Turns what the teacher has chosen into a lesson: keeps the deck and the class, and draws the order of turns.
import { readName } from "../../../../game/core/text.ts";
import { type DeckContent, parseDeckRef } from "../../../../game/decks/deck.ts";
import type { AddedClass } from "../../../../game/players/player.ts";
import type { SeriesRequest } from "../../../../game/series/commands.ts";
import { divideClass, type Group, type Listed } from "../../../../game/whiteboard/groups.ts";
import { startTurns } from "../../../../game/whiteboard/turns.ts";
import { IS_COPY } from "../../../core/built_in.ts";
import { unisolated } from "../../../core/direction.ts";
import { language, t } from "../../../core/language.ts";
import { directory } from "../../../core/net/directory.ts";
import { syncPlayers } from "../../../core/net/player_sync.ts";
import { toast } from "../../../ui/notices.tsx";
import { explain } from "../../decks/requests.ts";
import { keepUnits } from "../../decks/units/left_off.ts";
import { keepDeck } from "../../here/seats/decks.ts";
import { askAsTeacher } from "../../players/roster/task_dialog.tsx";
import { mayMakeClass } from "../../players/roster/teacher_fields.tsx";
import { choices, type Lesson } from "../stored.ts";
import { keepClassList, type SchoolClass } from "./classes.ts";

/** A kept deck or some of its `cards`, which may be whole `units`, or a new one with its `content`. */
export type Words = { id: string; cards?: string; units?: string[]; content?: DeckContent };
export type Prepared = { series: SeriesRequest; lesson: Lesson };

/** A list with fewer groups than the teacher has chosen zones gets a zone for each. */
export function arrangeClass(pupils: Listed[], mostZones: number): { groups: Group[]; zones: number } {
  const groups = divideClass(pupils, mostZones);
  return { groups, zones: Math.min(mostZones, groups.length) };
}

/** Null for a group that was dealt, or whose labels are too long for a name. */
export function groupName({ labels }: Group): string | null {
  const names = labels.map((label) =>
    /^([\d一二三四五六七八九十]+|[A-Z])$/.test(label) ? t.groupN(label) : label
  );
  const read = readName(unisolated(names.join("+")));
  return "text" in read ? read.text : null;
}

/** A string says what went wrong. */
export async function prepare(
  { id, cards, units, content }: Words,
  { name: typed, pupils, text }: SchoolClass,
): Promise<Prepared | string> {
  if (content) {
    const saved = await keepDeck(id, content);
    if ("refused" in saved) return explain(saved.refused);
  }
  const name = text === undefined ? typed : await addPlayers(text, typed);
  if (text !== undefined) keepClassList(name, text, typed);
  if (units) keepUnits(parseDeckRef(id)!.id, units);
  choices.change({ deck: parseDeckRef(id)!.id, className: name });
  const { pairs, zones: mostZones } = choices.peek();
  const { groups, zones } = arrangeClass(pupils, mostZones);
  return {
    series: {
      kind: "class",
      relay: true,
      rounds: 1,
      teams: groups.length,
      game: { deck: id, pairs, ...cards && { cards } },
      language: language.peek(),
    },
    lesson: {
      className: name,
      teamNames: groups.map(groupName),
      turns: startTurns(groups, zones, Math.random),
      counted: 0,
    },
  };
}

/**
 * Resolves with the name that the host gave the class. A lesson never waits for a PIN: without one it goes ahead
 * by names alone.
 */
export async function addPlayers(names: string, group: string): Promise<string> {
  if (!keepsClasses()) return group;
  const answer = await askAsTeacher<AddedClass>("POST", "classes", { names, group });
  if ("refused" in answer) {
    toast(t.lessonPlayersNotKept);
    return group;
  }
  syncPlayers();
  return [...answer.added, ...answer.known][0]?.group ?? group;
}

/** A signal's value: whether the host would keep a class that is pasted here. */
export function keepsClasses(): boolean {
  return !IS_COPY && directory.value.host !== "gone" && mayMakeClass();
}
