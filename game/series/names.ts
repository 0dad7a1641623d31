// Names in a class: one from the roster, one that the host makes up, or a typed one that waits for the owner.
import type { Refusal } from "../core/puzzle.ts";
import { pick, type Random } from "../core/random.ts";
import { nameKey } from "../core/text.ts";
import type { Judgement } from "../room/events.ts";
import type { CommandContext, Sources } from "../room/feature.ts";
import { freeName } from "../room/members.ts";
import type { Hello } from "../room/messages.ts";
import type { Member, RoomState } from "../room/state.ts";

/** None that children call each other to tease. */
const CREATURES: Record<string, string> = {
  "en":
    "Panda Tiger Crane Otter Dolphin Penguin Koala Falcon Swallow Lion Deer Rabbit Squirrel Owl Seal Swan",
  "zh-Hans": "熊猫 老虎 仙鹤 水獭 海豚 企鹅 考拉 猎鹰 燕子 狮子 小鹿 兔子 松鼠 猫头鹰 海豹 天鹅",
  "zh-Hant": "熊貓 老虎 仙鶴 水獺 海豚 企鵝 無尾熊 獵鷹 燕子 獅子 小鹿 兔子 松鼠 貓頭鷹 海豹 天鵝",
};
const QUALITIES: Record<string, string> = {
  "en": "Brave ,Bright ,Calm ,Clever ,Kind ,Lucky ,Merry ,Swift ",
  "zh-Hans": "勇敢的,阳光的,沉着的,聪明的,友善的,幸运的,快乐的,敏捷的",
  "zh-Hant": "勇敢的,陽光的,沉著的,聰明的,友善的,幸運的,快樂的,敏捷的",
};

export type Naming = Pick<Member, "name" | "proposed">;

/** Whether the name is that of a player in the group who has a PIN, and this member or newcomer is not that player. */
export type NeedsPin = (
  room: RoomState,
  group: string | null,
  name: string,
  who: Pick<Member, "id"> | Pick<Hello, "token">,
) => boolean;

/** The roster's names that nobody in the room has. */
export function freeRosterNames({ series, members }: RoomState): string[] {
  const taken = new Set(members.filter(({ bot }) => !bot).map(({ name }) => nameKey(name)));
  return series!.rules.roster.filter((name) => !taken.has(nameKey(name)));
}

/** `typed` is null if the pupil gave no name of their own. */
export function nameNewPupil(room: RoomState, hello: Hello, typed: string | null, sources: Sources): Naming {
  const listed = typed === null ? undefined : sameIn(freeRosterNames(room), typed);
  if (listed && !sources.needsPin?.(room, room.series!.rules.group, listed, hello)) return { name: listed };
  return { name: generateName(room, sources.random), proposed: listed ?? typed };
}

/** Only a class's pupils are held to its rules for names. */
export function rename({ room, sender, sources }: CommandContext, typed: string): Judgement {
  const changes = room.series!.kind === "class" && !sender.maker
    ? renamePupil(room, sender, typed, sources)
    : { name: freeName(room, typed, sender.id) };
  return "refused" in changes ? changes : [{ is: "changed", id: sender.id, changes }];
}

/** A name that has a PIN waits for the owner like a typed one, unless the pupil has shown that it is theirs. */
function renamePupil(
  room: RoomState,
  pupil: Member,
  typed: string,
  { needsPin }: Sources,
): Naming | Refusal<"name-taken"> {
  const name = sameIn([pupil.name, ...freeRosterNames(room)], typed);
  if (name) {
    return name !== pupil.name && needsPin?.(room, room.series!.rules.group, name, pupil)
      ? { name: pupil.name, proposed: name }
      : { name, proposed: null };
  }
  return sameIn(room.series!.rules.roster, typed)
    ? { refused: "name-taken" }
    : { name: pupil.name, proposed: typed };
}

function sameIn(names: string[], typed: string): string | undefined {
  const key = nameKey(typed);
  return names.find((name) => nameKey(name) === key);
}

export function madeUpNames({ series }: RoomState): string[] {
  const language = Object.keys(CREATURES).find((each) => each === series!.language) ?? "en";
  return QUALITIES[language].split(",")
    .flatMap((quality) => CREATURES[language].split(" ").map((creature) => quality + creature));
}

function generateName(room: RoomState, random: Random): string {
  const taken = new Set([...room.members, ...room.series!.gone].map(({ name }) => name));
  const all = madeUpNames(room);
  const free = all.filter((name) => !taken.has(name));
  return freeName(room, pick(free.length > 0 ? free : all, random), null);
}
