// Draws hands from a deck: cards that can't be taken for each other, as many as can be read on one board.
import { type Card, type Deck, faceKey, facesOf } from "./deck.ts";
import { createRandom, mixSeed, shuffled } from "../core/random.ts";
import { type Cells, cellsFor, gridFor } from "./fit.ts";
import { type Hand, type HeldCard, isTheme, MOST_PAIRS, parseSubset } from "./hand.ts";
import { meaningsIn } from "./meanings.ts";

/** Reading takes longer than looking, so a board of two-sided cards has fewer. */
const MOST_CARDS = 12;
/** With fewer cards than this, the answers could be had by ruling the others out. */
const FEWEST_CARDS = 4;
/** How many waiting cards may be passed over for one hand. They lead the next. */
const LOOK_AHEAD = 40;
/** Beyond this, a room goes through a large deck in a new order rather than work out every earlier hand. */
const HANDS_PER_ORDER = 40;

/** What a setup says about its deck: which `cards` are played, and at most how many `pairs` a board has. */
export type Choice = { cards?: string | null; pairs?: number | null };

/** The chosen cards' indices. A subset that names none of this deck's stands for them all. */
export function poolOf(deck: Deck, { cards }: Choice): number[] {
  const subset = cards ? parseSubset(cards, deck.cards.length) : [];
  return subset.length > 0 ? subset : [...deck.cards.keys()];
}

/** The hand of one board in a row of them, counted from 0, which goes through the chosen cards and starts again. */
export function handNumber(deck: Deck, choice: Choice, seed: number, number: number): Hand {
  const random = createRandom(mixSeed(seed, "cards", Math.floor(number / HANDS_PER_ORDER)));
  const pool = poolOf(deck, choice);
  let waiting: number[] = [];
  for (let before = number % HANDS_PER_ORDER;; before--) {
    if (waiting.length === 0) waiting = shuffled(pool, random);
    const hand = drawHand(deck, waiting, pool, choice.pairs);
    if (before === 0) return hand;
    waiting = waiting.filter((index) => !hand.cards.some((card) => card.index === index));
  }
}

/** Takes the first waiting card and others after it. A hand that is too small is filled from the rest of the pool. */
export function drawHand(deck: Deck, waiting: number[], pool: number[], pairs?: number | null): Hand {
  const most = pairs ?? MOST_PAIRS;
  const full = take(deck, [], waiting, most);
  // Two boards of 7 and 6 are better than one of 12 and one of 1.
  const even = Math.ceil(waiting.length / Math.ceil(waiting.length / full.length));
  const filled = take(deck, full.slice(0, even), pool, Math.min(most, FEWEST_CARDS));
  const apart = filled.length > 1 ? filled : take(deck, filled, deck.cards.keys(), 2);
  if (apart.length > 1) return handOf(deck, apart, most);
  // Every other card of the deck crosses with this one.
  const cards = take(deck, apart, [...waiting, ...pool, ...deck.cards.keys()], 2, true);
  return handOf({ ...deck, alsoRight: meaningsIn(deck.cards).crossings(cards) }, cards, most);
}

/** Lays out cards that share no face. With part of a hand's own cards it makes a smaller board of them. */
export function handOf(
  { name, names, languages, alsoRight }: Pick<Hand, "name" | "names" | "languages" | "alsoRight">,
  cards: HeldCard[],
  mostPairs = cards.length,
): Hand {
  const cells = cellsFor(cards);
  let pairs = isTheme(cards) ? mostPairs : cards.length;
  while (pairs > cards.length && !gridFor(cells, pairs).fits) pairs--;
  const { rows, cols } = gridFor(cells, pairs);
  return {
    name,
    ...names && { names },
    languages,
    cards,
    pairs,
    rows,
    cols,
    ...alsoRight?.length && { alsoRight },
  };
}

/** A test of whether either side of another card belongs with the opposite side of this one. */
function crossesWith(deck: Deck, { front, back }: Card): (other: Card) => boolean {
  if (!back) return () => false;
  const [fitsFront, fitsBack] = [front, back].map((face) => meaningsIn(deck.cards).partnersOf(face));
  return (other) => other.back !== undefined && (fitsFront(other.back) || fitsBack(other.front));
}

function take(
  deck: Deck,
  held: HeldCard[],
  indices: Iterable<number>,
  most: number,
  mayCross = false,
): HeldCard[] {
  const crossings = held.map((card) => crossesWith(deck, card));
  const cards = [...held];
  const keys = new Set(held.flatMap(facesOf).map(faceKey));
  let cells: Cells = held.length > 0 ? cellsFor(held) : [];
  let passed = 0;
  for (const index of indices) {
    // A second card is looked for to the end of the deck, and taken even if it is a tight fit.
    const isPlayable = cards.length > 1;
    if (cards.length >= most || (isPlayable && passed > LOOK_AHEAD)) break;
    passed++;
    if (!mayCross && crossings.some((crosses) => crosses(deck.cards[index]))) continue;
    const { unit: _, ...word } = deck.cards[index];
    const card = { ...word, index };
    const faces = facesOf(card).map(faceKey);
    if (faces.some((key) => keys.has(key))) continue;
    if (cards.length >= MOST_CARDS && !isTheme([...cards, card])) continue;
    const wider = cellsFor([card], cells);
    if (isPlayable && !gridFor(wider, cards.length + 1).fits) continue;
    passed--;
    cards.push(card);
    crossings.push(crossesWith(deck, card));
    cells = wider;
    for (const key of faces) keys.add(key);
  }
  return cards;
}
