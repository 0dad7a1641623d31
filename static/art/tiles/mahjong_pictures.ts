// The pictorial mahjong faces: the great coin, the bird, the white dragon, flowers and seasons.
import { brush } from "./brush.ts";
import { CHARACTERS } from "./characters.ts";
import {
  BLUE,
  disc,
  GOLD,
  GREEN,
  INK,
  IVORY,
  line,
  PINK,
  PURPLE,
  RED,
  rosette,
  shape,
  stamp,
} from "./mahjong_suits.ts";

const BARK = "#5b3626";
const ORANGE = "#e2650f";

/** A pointed leaf or petal that grows upward from the origin. */
function leaf(length: number, width: number, colour: string): string {
  return shape(`M0 0Q${-width} ${-length / 2} 0 ${-length}Q${width} ${-length / 2} 0 0Z`, colour);
}

function inset(character: keyof typeof CHARACTERS, colour: string, size: number): string {
  const margin = (100 - size) / 2;
  return brush(CHARACTERS[character], colour, {
    x: margin,
    y: margin,
    width: size,
    height: size,
    weight: size / 95,
  });
}

export const GREAT_COIN = disc(50, 50, 48, GREEN) + rosette(disc(0, -37, 5, IVORY), 12, 50, 50) +
  disc(50, 50, 28, GOLD) + disc(50, 50, 21, RED) + rosette(leaf(17, 9, IVORY), 4, 50, 50, 45);

export const BIRD = [
  line("M48 70V88M60 68V88", ORANGE, 4),
  line("M30 91H88", GREEN, 9),
  stamp(leaf(46, 15, BLUE), [36, 56, -18], [38, 58, -140]),
  stamp(leaf(44, 16, RED), [38, 58, -58]),
  stamp(leaf(38, 14, GOLD), [38, 58, -100]),
  stamp(leaf(20, 9, RED), [68, 20, -35], [70, 20, 5]),
  shape("M82 23l16 7l-16 7Z", ORANGE),
  shape("M28 54Q50 48 54 30A15 15 0 1 1 82 37Q86 76 54 76Q36 76 28 54Z", GREEN),
  shape("M81 42Q82 72 56 74Q72 62 72 44Z", GOLD),
  shape("M36 56Q56 40 66 50Q66 70 36 56Z", "#8fd6a8"),
  disc(72, 28, 5.5, IVORY),
  disc(73, 28, 3, INK),
].join("");

export const WHITE_DRAGON = line("M15 7H85V93H15Z", BLUE, 10) +
  line("M37 20H63L72 29V71L63 80H37L28 71V29Z", BLUE, 4);

const plumBlossom = (size: number): string =>
  rosette(disc(0, -size * 1.2, size, PINK), 5, 0, 0) + disc(0, 0, size * 0.8, IVORY) +
  disc(0, 0, size / 2, GOLD);

export const PLUM =
  brush(["8 94 12, 26 68 10, 56 58 8, 70 30 6, 92 8 3", "26 68 7, 14 40 5, 22 14 3"], BARK) +
  stamp(plumBlossom(13), [60, 36, 10]) + stamp(plumBlossom(8), [76, 80, -20]) + disc(21, 14, 8, RED) +
  disc(11, 42, 6, RED);

export const ORCHID = brush([
  "48 95 6, 36 62 18 60 9, 8 60 3 70 2",
  "52 95 6, 64 62 82 62 9, 92 62 97 74 2",
  "46 96 5, 32 82 12 90 2",
  "54 96 5, 68 82 88 92 2",
  "50 95 7, 50 50 5",
], GREEN) + rosette(leaf(36, 20, PURPLE), 5, 50, 37) + disc(50, 37, 7, GOLD);

export const CHRYSANTHEMUM = stamp(leaf(44, 18, GREEN), [50, 96, -70], [50, 96, 70]) +
  line("M50 70V96", GREEN, 6) +
  rosette(line("M0 -14V-34", ORANGE, 11), 12, 50, 41) +
  rosette(line("M0 -6V-23", "#ffc933", 9), 12, 50, 41, 15) +
  disc(50, 41, 9, BARK);

export const LOTUS = line("M6 92Q17 84 28 92T50 92T72 92T94 92", BLUE, 7) +
  shape("M14 72Q50 56 86 72Q50 90 14 72Z", GREEN) +
  stamp(leaf(54, 22, "#d6356f"), [50, 70, -64], [50, 70, 64]) +
  stamp(leaf(62, 26, PINK), [50, 70, -31], [50, 70, 31]) + stamp(leaf(68, 32, "#d6356f"), [50, 72]) +
  stamp(leaf(54, 22, "#ffb3c9"), [50, 68]);

/** Written on a red diamond, as it is on doors at the New Year. */
export const SPRING =
  `<path d="M50 4L96 50L50 96L4 50Z" fill="${RED}" stroke="${RED}" stroke-width="8" stroke-linejoin="round"/>` +
  inset("春", "#ffe9a8", 60);

export const AUTUMN = disc(50, 50, 48, "#ffc933") + inset("秋", BARK, 68);

export const WINTER = `<rect x="5" y="5" width="90" height="90" rx="20" fill="${BLUE}"/>` +
  inset("冬", IVORY, 72);
