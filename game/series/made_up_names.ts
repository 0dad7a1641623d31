// The names that pupils have until they have said who they are.
import { pick, type Random } from "../core/random.ts";
import { freeName } from "../room/members.ts";
import type { RoomState } from "../room/state.ts";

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

export function madeUpNames({ series }: RoomState): string[] {
  const language = Object.keys(CREATURES).find((each) => each === series!.language) ?? "en";
  return QUALITIES[language].split(",")
    .flatMap((quality) => CREATURES[language].split(" ").map((creature) => quality + creature));
}

/** One that no seat has, and that is not among the `others` just given out. */
export function generateName(room: RoomState, random: Random, others: string[] = []): string {
  const { gone, contestants, rules } = room.series!;
  const seats = [...room.members, ...gone, ...contestants];
  const taken = new Set([...seats.map(({ name }) => name), ...rules.roster, ...others]);
  const all = madeUpNames(room);
  const free = all.filter((name) => !taken.has(name));
  return freeName(room, pick(free.length > 0 ? free : all, random), null);
}
