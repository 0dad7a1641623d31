// A walk through every screen and state of the game. Screenshots, accessibility and layout checks all take it.
import { arcade } from "./arcade.ts";
import { brawl } from "./brawl.ts";
import { decks } from "./decks.ts";
import { editor } from "./editor.ts";
import { here } from "./here.ts";
import { host } from "./host.ts";
import { journey } from "./journey.ts";
import { lessonLed } from "./lesson_led.ts";
import { lessonShown } from "./lesson_shown.ts";
import { memory } from "./memory.ts";
import { menus } from "./menus.ts";
import { party } from "./party.ts";
import { newAddress, whoIsPlaying } from "./players.ts";
import { profiles } from "./profiles.ts";
import { room } from "./room.ts";
import { pictures, solo } from "./solo.ts";
import { specialTiles } from "./special_tiles.ts";
import { whiteboard } from "./whiteboard.ts";

export const ALONE = { whoIsPlaying, menus, solo, pictures, decks, editor, arcade, specialTiles, journey };
export const TOGETHER = {
  room,
  brawl,
  memory,
  lessonShown,
  lessonLed,
  whiteboard,
  party,
  here,
  profiles,
  host,
  newAddress,
};

/** Each leg calls `stop(name, page)` in every state that it reaches. */
export const LEGS = { ...ALONE, ...TOGETHER };
