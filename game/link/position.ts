// What a Lianliankan round is made of: its position, its actions, and the effects that they have.
import * as v from "valibot";
import type { Cell } from "../core/grid.ts";
import type { Hazard } from "../core/abilities.ts";
import type { Progress } from "../core/puzzle.ts";
import { type Item, ITEMS } from "../core/terms.ts";
import type { Tile } from "./board.ts";
import type { Brawl } from "./hazards/gifts.ts";
import type { Answers } from "./cards/answers.ts";
import type { Pursuit } from "./goal.ts";
import type { Field, Obstacles } from "./special/rules.ts";

const TileSchema = v.pipe(v.number(), v.integer(), v.minValue(1));
export const ActionSchemas = [
  v.object({ do: v.literal("pair"), a: TileSchema, b: TileSchema }),
  v.object({ do: v.picklist(ITEMS) }),
  v.object({ do: v.literal("land") }),
] as const;
export type LinkAction = v.InferOutput<typeof ActionSchemas[number]>;

export type LinkPosition = Progress & Field & {
  puzzle: "link";
  score: number;
  /** Pairs in the current run of quick pairs, and when the last of them was made. */
  combo: number;
  comboAt: number;
  /** Items that these terms don't offer are absent. */
  stock: Partial<Record<Item, number>>;
  hint: [Tile, Tile] | null;
  shuffles: number;
  /** Only on a board of cards. */
  answers?: Answers;
  /** Only with `marks`: for each of its fuses, what `left` is when that burns out. */
  fuseEnds?: number[];
  /** Only under terms with gifts. */
  brawl?: Brawl;
  goal?: Pursuit;
};

export type LinkEffect =
  | { is: "removed"; tiles: [Tile, Tile]; line: Cell[]; points: number; combo: number; bomb: boolean }
  | { is: "shuffled"; dead: boolean }
  | { is: "missed"; tiles: [Tile, Tile] }
  | { is: "hinted" }
  | { is: "time-added" }
  | { is: "gifts"; tiles: Tile[] }
  | { is: "landed"; hazard: Hazard; tiles: Tile[] }
  | { is: "bonus"; points: number }
  /** A pair has `opened` these obstacles, or they `gave-way` because no shuffle could be cleared. */
  | { is: "opened" | "gave-way" } & Obstacles
  /** `time` and `points` are what was added, so a fuse's are negative. */
  | { is: "clock" | "burnt"; tiles: Tile[]; time: number; points: number }
  | { is: "defused"; tiles: Tile[] };

export type Outcome = { position: LinkPosition; effects: LinkEffect[] };
