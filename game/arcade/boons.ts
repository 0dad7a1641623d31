// What a player carries from board to board, and the boons that change it.
import { pick, type Random } from "../core/random.ts";

export const FIRST_LIVES = 3;
const MOST_LIVES = 5;

export type Kit = {
  lives: number;
  /** When a board has no move left, one of these is lost instead of a life. */
  nets: number;
  stock: { hint: number; bomb: number; time: number };
  /** Percentages: of a board's points that count, of its time, and of its kinds. */
  points: number;
  time: number;
  kinds: number;
  /** Every board has clocks. */
  clocks: boolean;
  /** Boards to come that have neither ice nor face-down tiles. */
  thaw: number;
  /** The next board counts double, and has less time. */
  wager: boolean;
};

export const FIRST_KIT: Kit = {
  lives: FIRST_LIVES,
  nets: 0,
  stock: { hint: 3, bomb: 1, time: 1 },
  points: 100,
  time: 100,
  kinds: 100,
  clocks: false,
  thaw: 0,
  wager: false,
};

/** The figures in the boons, which their descriptions quote. */
export const FIGURES = {
  hints: 5,
  bombs: 5,
  extensions: 4,
  nets: 2,
  patience: 9,
  familiar: 12,
  thaw: 3,
  stakes: { points: 30, time: 6 },
  crowd: { points: 25, kinds: 15 },
  pact: 80,
  wager: { points: 2, time: 25 },
} as const;

/** An offer has one of each family: help that gets used up, help that lasts, and points at a price. */
export const FAMILIES = ["supply", "lasting", "gamble"] as const;
export type Family = typeof FAMILIES[number];

/** A boon is on offer only where it `suits`. `stage` is that of the next board. */
type Rule = { family: Family; give(kit: Kit): Partial<Kit>; suits?(kit: Kit, stage: number): boolean };

const more = (item: keyof Kit["stock"], count: number) => ({ stock }: Kit): Partial<Kit> => ({
  stock: { ...stock, [item]: stock[item] + count },
});

const BOON_RULES = {
  hints: { family: "supply", give: more("hint", FIGURES.hints) },
  bombs: { family: "supply", give: more("bomb", FIGURES.bombs) },
  extensions: { family: "supply", give: more("time", FIGURES.extensions) },
  nets: {
    family: "supply",
    give: ({ nets }) => ({ nets: nets + FIGURES.nets }),
    suits: ({ nets }) => nets === 0,
  },
  life: {
    family: "supply",
    give: ({ lives }) => ({ lives: lives + 1 }),
    suits: ({ lives }, stage) => lives < MOST_LIVES && stage > 3,
  },
  patience: { family: "lasting", give: ({ time }) => ({ time: time + FIGURES.patience }) },
  familiar: {
    family: "lasting",
    give: ({ kinds }) => ({ kinds: kinds - FIGURES.familiar }),
    suits: ({ kinds }) => kinds > 70,
  },
  clocks: {
    family: "lasting",
    give: () => ({ clocks: true }),
    suits: ({ clocks }, stage) => !clocks && stage > 2,
  },
  thaw: {
    family: "lasting",
    give: () => ({ thaw: FIGURES.thaw }),
    suits: ({ thaw }, stage) => thaw === 0 && stage > 9,
  },
  stakes: {
    family: "gamble",
    give: ({ points, time }) => ({
      points: points + FIGURES.stakes.points,
      time: time - FIGURES.stakes.time,
    }),
    suits: ({ time }) => time > 50,
  },
  crowd: {
    family: "gamble",
    give: ({ points, kinds }) => ({
      points: points + FIGURES.crowd.points,
      kinds: kinds + FIGURES.crowd.kinds,
    }),
    suits: ({ kinds }) => kinds < 130,
  },
  pact: {
    family: "gamble",
    give: ({ points, lives }) => ({ points: points + FIGURES.pact, lives: lives - 1 }),
    suits: ({ lives }) => lives > 1,
  },
  wager: { family: "gamble", give: () => ({ wager: true }) },
} satisfies Record<string, Rule>;

export type Boon = keyof typeof BOON_RULES;
export const BOONS = Object.keys(BOON_RULES) as Boon[];

const ruleOf = (boon: Boon): Rule => BOON_RULES[boon];

export function familyOf(boon: Boon): Family {
  return ruleOf(boon).family;
}

export function offerBoons(kit: Kit, stage: number, random: Random): Boon[] {
  const suitable = BOONS.filter((boon) => ruleOf(boon).suits?.(kit, stage) ?? true);
  return FAMILIES.map((family) => pick(suitable.filter((boon) => familyOf(boon) === family), random));
}

export function withBoon(kit: Kit, boon: Boon): Kit {
  return { ...kit, ...ruleOf(boon).give(kit) };
}
