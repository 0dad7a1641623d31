// Lianliankan as a puzzle: how its setups, moves and bots meet the interface that all puzzles share.
import { facesOf, formatDeckRef } from "../decks/deck.ts";
import type { Puzzle } from "../core/puzzle.ts";
import { mixSeed } from "../core/random.ts";
import { collectGifts, withGifts } from "./hazards/gifts.ts";
import { land, threaten } from "./hazards/hazards.ts";
import { someMiss } from "./cards/answers.ts";
import { handNumber } from "../decks/draw.ts";
import { formatSubset } from "../decks/hand.ts";
import { reviewOf } from "./cards/review.ts";
import { dailyBoard } from "./daily.ts";
import { easeSetup } from "./ease.ts";
import { goalVerdict, withGoal } from "./goal.ts";
import { useItem } from "./items.ts";
import { faultOf, LEVELS, levelSetup, type LinkSetup, LinkSetupSchema } from "./levels.ts";
import { lineOf, pickPair, removePair } from "./pair.ts";
import { lineLength } from "./path.ts";
import { ActionSchemas, type LinkAction, type LinkEffect, type LinkPosition } from "./position.ts";
import { rowsOf } from "./special/layout.ts";
import { startPosition } from "./start.ts";

/** Milliseconds that a player needs to read a two-sided card, and to find where a face-down tile lies. */
const READING_TIME = 2000;
const TURNING_TIME = 1500;

export const linkPuzzle: Puzzle<LinkSetup, LinkPosition, LinkAction, LinkEffect> = {
  setups: {
    schema: LinkSetupSchema,
    defaults: levelSetup(1),
    hasPicture: false,
    keyOf({ level, shape, gravity, deck, cards, pairs, hand, layout, kinds, goal }) {
      const aim = goal ? `-${Object.values(goal).join("-")}` : "";
      if (deck || hand) return `deck-${deck}-${cards ?? "all"}-${pairs ?? 0}-${gravity}`;
      if (layout) return `layout-${mixSeed(...rowsOf(layout))}-${level}-${kinds ?? 0}-${gravity}${aim}`;
      return `link-${level}-${shape}-${gravity}${aim}`;
    },
    linkParameters: ({ level, shape, gravity, deck, cards, pairs, layout, kinds }, seed) => ({
      ...deck
        ? { deck, cards: cards ?? undefined, pairs: pairs ?? undefined }
        : layout
        ? { layout, kinds: kinds ?? undefined, level: level === 1 ? undefined : level }
        : { level },
      seed,
      gravity: gravity === "none" ? undefined : gravity,
      shape: shape === "full" || deck || layout ? undefined : shape,
    }),
    canDeal: (setup) => faultOf(setup) === null,
  },

  actionSchemas: ActionSchemas,

  start(setup, terms, seed) {
    const position = withGoal(startPosition(setup, terms, seed), setup.goal);
    return terms.gifts ? withGifts(position, seed) : position;
  },
  apply(position, action, turn) {
    if (action.do === "land") return land(position, turn);
    const outcome = action.do === "pair"
      ? removePair(position, [action.a, action.b], turn, false)
      : useItem(position, action.do, turn);
    return "refused" in outcome ? outcome : collectGifts(outcome);
  },
  records: {
    score: (position) => position.score,
    betterScore: "higher",
    tables: Object.fromEntries(LEVELS.map((_, index) => [`link-${index + 1}`, levelSetup(index + 1)])),
    fastestPace: { move: "pair", time: 120 },
  },

  rooms: {
    modes: ["race", "battle", "brawl", "grab", "together"],
    setup: levelSetup(2),
    merit: (position) => position.score,
    removal(effects) {
      const effect = effects[0];
      if (effect?.is !== "removed") return null;
      const removal = { pieces: effect.tiles, combo: effect.combo };
      const gifts = effects.find((other) => other.is === "gifts");
      return gifts ? { ...removal, gifts: gifts.tiles.length } : removal;
    },
    /** Gravity would move tiles under the fingers of those who share a board, and would soon undo a new shape. */
    reconcile(setup, { level, shape, gravity, deck, cards, layout }, { players }) {
      const keepsStill = players === "sharing" || (((shape && shape !== "full") || layout) && !gravity);
      return {
        ...setup,
        ...keepsStill && { gravity: "none" },
        // A subset belongs to the deck that it was chosen from, and only the host draws a hand.
        ...deck !== undefined && { cards: cards ?? null },
        ...setup.hand && { hand: undefined },
        ...setup.goal && { goal: undefined },
        // The board is whichever was chosen last.
        ...layout && setup.deck && !deck && { deck: null, cards: null },
        ...setup.layout && (deck || (!layout && (level || shape))) && { layout: null },
      };
    },
  },

  bots: {
    /** Looks at two pairs and takes the plainer, as people tend to, unless the other has a fuse or a gift. */
    plan(position, random) {
      const { board, marks, brawl } = position;
      const [first, second] = [pickPair(position, random), pickPair(position, random)];
      const pressing = [first, second].find((pair) =>
        pair.some((tile) => marks?.fuses.includes(tile) || brawl?.gifts.includes(tile))
      );
      const [a, b] = pressing ??
        (lineLength(lineOf(board, first)!) <= lineLength(lineOf(board, second)!) ? first : second);
      return [{ do: "pair", a, b }];
    },

    effort({ board, left, answers, marks }, action) {
      const scanning = 1300 + 12 * left + (answers?.backs.length ? READING_TIME : 0);
      const line = action.do === "pair" && lineOf(board, [action.a, action.b]);
      if (!line) return scanning;
      const hidden = [action.a, action.b].filter((tile) => marks?.faceDown.includes(tile)).length;
      return scanning + 450 * (line.length - 2) + 70 * lineLength(line) + TURNING_TIME * hidden;
    },

    detour({ answers, board }, random) {
      const miss = answers && someMiss(answers, board, random);
      return miss ? [{ do: "pair", a: miss[0], b: miss[1] }] : [];
    },
  },

  hints: {
    keep: ({ stock: { hint } }, target) =>
      hint === undefined ? target : { ...target, stock: { ...target.stock, hint } },
  },
  goals: { verdict: goalVerdict },
  daily: { boardOf: dailyBoard },

  cards: {
    deckOf: ({ deck }) => deck ?? undefined,
    draw: (setup, deck, seed, number) => ({
      ...setup,
      deck: formatDeckRef(deck),
      hand: handNumber(deck, setup, seed, number),
    }),
    hasDownloads: ({ hand }) => hand?.cards.flatMap(facesOf).some((face) => !("text" in face)) ?? false,
    review: ({ hand }, { answers, board }, player) =>
      hand && answers ? reviewOf(hand, answers, board, player) : null,
    practice: ({ puzzle, deck }, cards) => ({ puzzle, deck, cards: formatSubset(cards) }),
  },

  hazards: {
    threaten,
    landing: ({ brawl }) => brawl?.incoming ? { do: "land" } : null,
  },

  series: {
    ladder: (difficulty) => ({
      ...levelSetup(2 + Math.floor(3 * difficulty)),
      gravity: difficulty > 0.8 ? "down" : "none",
    }),
    ease: easeSetup,
  },
};
