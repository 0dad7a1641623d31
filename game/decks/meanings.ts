// Which fronts and backs of a deck belong together: by any of its cards, by a shared meaning, or by an equal result.
import { type Card, type Face, faceKey } from "./deck.ts";

/** Brackets with a figure in them are part of what is said, as in sin(30°). */
const ASIDE = /[([【〔][^\d()[\]【】〔〕]*[)\]】〕]/g;
const PART_OF_SPEECH = /\b(?:n|v[ti]?|a|ad[jv]?|prep|pron|conj|num|art|int|interj|aux|pl|abbr)\.(?![a-z]\.)/g;
/** A comma or a slash before a figure is part of a number, as in 1,000 and 1/3. */
const SEPARATOR = /[;、|&。]|[,/](?!\d)|(?:^|\s)\d[.)](?!\d)/;
const SPACED_CHINESE = /(\p{sc=Han}{2})\s+(?=\p{sc=Han}{2})/gu;
const PADDING = /^\s*to\s+(?=\S)|[.!?…~\s]+$/g;

/** What a face says, as keys: all of it, and either a sum's result or each meaning in a list of them. */
export function meaningsOf(face: Face): string[] {
  const whole = faceKey(face);
  if (!("text" in face) || /^text:\p{L}+$/u.test(whole) && !/\s/.test(face.text)) return [whole];
  const result = resultOf(whole.slice("text:".length));
  if (result !== null) return [whole, `result:${result}`];
  const parts = face.text.replace(/[①-⑳]/g, ";").normalize("NFKC").toLowerCase().replace(ASIDE, "")
    .replace(PART_OF_SPEECH, ";").replace(SPACED_CHINESE, "$1;").split(SEPARATOR)
    .map((part) => part.replace(PADDING, "")).filter((part) => part.trim() !== "");
  return [...new Set([whole, ...parts.map((text) => faceKey({ text }))])];
}

/** The value of a number or of a sum of the four operations, to twelve figures. Null for any other text. */
function resultOf(text: string): number | null {
  let sum = text.replace(/=[?_□]*$|=\(\)$/, "").replace(/[−–]/g, "-").replace(/[×x·]/g, "*")
    .replace(/[÷⁄]/g, "/").replaceAll("%", "/100");
  if (!/^[\d.+\-*/()]+$/.test(sum)) return null;
  let before = "";
  while (sum !== before) {
    before = sum;
    sum = sum.replace(/(^|[-+*/(])\(([^()]*)\)(?![\d(])/, (_, lead, inner) => lead + flatResult(inner));
  }
  const result = flatResult(sum);
  return Number.isFinite(result) ? Number(result.toPrecision(12)) : null;
}

/** Of a sum without brackets. NaN if it is none. */
function flatResult(sum: string): number {
  if (!/^-?[\d.]+([-+*/]-?[\d.]+)*$/.test(sum)) return NaN;
  let [total, term] = [0, 0];
  for (const [, operation, figures] of `+${sum}`.matchAll(/([-+*/])(-?[\d.]+)/g)) {
    const number = Number(figures);
    if (operation === "*") term *= number;
    else if (operation === "/") term /= number;
    else [total, term] = [total + term, operation === "-" ? -number : number];
  }
  return total + term;
}

/** The meanings of a deck's two-sided cards. */
class Meanings {
  readonly #ofFace = new Map<Face, string[]>();
  /** For each meaning, the meanings of the other side of every card that has it. */
  readonly #opposite = new Map<string, string[][]>();

  constructor(cards: Card[]) {
    for (const { front, back } of cards) {
      if (!back) continue;
      this.#join(front, back);
      this.#join(back, front);
    }
  }

  /** A test of whether another face belongs with this one. */
  partnersOf(face: Face): (other: Face) => boolean {
    const partners = new Set(this.#of(face));
    for (const meaning of this.#of(face)) {
      for (const side of this.#opposite.get(meaning) ?? []) for (const other of side) partners.add(other);
    }
    return (other) => this.#of(other).some((meaning) => partners.has(meaning));
  }

  /** Among some cards, each front and other card's back that belong together, by the cards' indices. */
  crossings(cards: (Card & { index: number })[]): [front: number, back: number][] {
    const sided = cards.filter(({ back }) => back);
    return sided.flatMap((card) => {
      const fits = this.partnersOf(card.front);
      return sided.filter((other) => other !== card && fits(other.back!))
        .map((other): [number, number] => [card.index, other.index]);
    });
  }

  #of(face: Face): string[] {
    if (!this.#ofFace.has(face)) this.#ofFace.set(face, meaningsOf(face));
    return this.#ofFace.get(face)!;
  }

  #join(face: Face, other: Face): void {
    for (const meaning of this.#of(face)) {
      if (!this.#opposite.has(meaning)) this.#opposite.set(meaning, []);
      this.#opposite.get(meaning)!.push(this.#of(other));
    }
  }
}

const known = new WeakMap<Card[], Meanings>();

/** Worked out once for a version of a deck, whose cards never change. */
export function meaningsIn(cards: Card[]): Meanings {
  if (!known.has(cards)) known.set(cards, new Meanings(cards));
  return known.get(cards)!;
}
