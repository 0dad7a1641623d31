// Special tiles, in English.
import type { LayoutFault } from "../../../../game/link/special/layout.ts";

export default {
  specialTiles: "Special tiles",
  specialNames: {
    stones: "Stone",
    crates: "Crate",
    ice: "Ice",
    faceDown: "Face-down tile",
    clocks: "Clock",
    fuses: "Fuse",
    keys: "Key",
    locks: "Lock",
  },
  specialRules: {
    stones: "It never moves, and no line can cross it.",
    crates: "Clear a pair beside it to break it.",
    ice: "Clear a pair beside it to free the tile.",
    faceDown: "Tap it to peek, and remember what you saw.",
    clocks: "Clear this tile to gain 10 seconds.",
    fuses: "Clear it within that many pairs, or lose 10 seconds.",
    keys: "Link the two keys to open every lock.",
    locks: "It opens when you link the two keys.",
  },
  specialPointRules: {
    clocks: "Clear this tile to gain 20 points.",
    fuses: "Clear it within that many pairs, or lose 20 points.",
  },
  specialHelp:
    "“Beside” means sharing an edge. In a race, or without a time limit, clocks and fuses count 20 points instead. " +
    "If no shuffle could be cleared, obstacles give way, so you are never stuck.",
  tipUnderstood: "Got it",
  markedNames: {
    ice: (name: string) => `${name} in ice`,
    locks: (name: string) => `${name}, locked`,
    clocks: (name: string) => `${name} with a clock`,
  },
  fusedName: (name: string, pairs: number) =>
    `${name} with a fuse, ${pairs} ${pairs === 1 ? "pair" : "pairs"} left`,
  openedCounts: {
    crates: (count: number) => `Crates broken: ${count}.`,
    ice: (count: number) => `Tiles freed from ice: ${count}.`,
    locks: (count: number) => `Locks opened: ${count}.`,
  },
  obstacleNames: { ice: "ice", locks: "locks", crates: "crates", stones: "stones" },
  gaveWay: (obstacles: string[]) => `No way through, so the ${obstacles.join(" and ")} gave way!`,
  secondsChange: (signed: string) => `${signed} s`,
  clockTaken: (change: string) => `Clock: ${change}`,
  fuseBurnt: (change: string) => `A fuse burnt out! ${change}`,
  fuseShort: "A fuse is about to burn out.",
  fuseDefused: "Fuse put out.",
  ownLayout: "Custom layout",
  dropLayout: "Play a level instead",
  cannotDeal: "This layout can't be dealt",
  layoutFaults: {
    "character": ({ row, character }: LayoutFault) =>
      `Row ${row} has the character “${character}”. A layout is drawn with # . X = * ? C F K and L.`,
    "ragged": ({ row }: LayoutFault) => `Row ${row} is not the same length as row 1.`,
    "too-large": () => "It is too large: the limit is 30×16, either way round.",
    "no-tiles": () => "It has no tiles.",
    "odd": () => "It has an odd number of tiles, but tiles come in pairs.",
    "key-count": () => "Keys and locks need exactly two keys.",
    "walled-in": () => "Stones wall in an odd number of tiles, so one would have no partner.",
    "ice": () => "No pair can be cleared beside the marked ice, so it would never melt.",
    "keys": () => "No line can ever join the two keys.",
    "no-partner": () =>
      "The marked tiles can't all be linked to a partner, so the board could never be cleared.",
  },
  searchGaveUp:
    "The game gave up looking for a way to clear it, though there may be one. Try more room round the marked tiles.",
  myLayouts: "My layouts",
};
