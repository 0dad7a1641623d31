// What a board is dealt from. A stored setup may hold the fields of several sources, and this says which one counts.
import type { Hand } from "../decks/hand.ts";
import type { LinkSetup } from "./levels.ts";
import type { Shape } from "./shapes.ts";
import { checkLayout } from "./special/check.ts";
import type { LayoutFault } from "./special/layout.ts";

type LevelSource = { is: "level"; level: number; shape: Shape };
/** Without a number of `kinds`, the layout's size decides. */
export type LayoutSource = { is: "layout"; layout: string; kinds: number | null };
/** Only these `cards` are played, and at most so many `pairs` lie on a board. Null sets no bound. */
type DeckSource = { is: "deck"; deck: string; cards: string | null; pairs: number | null };
/** The cards that were drawn for one round. They are played without their deck, which need not be named. */
type HandSource = { is: "hand"; hand: Hand; deck: LinkSetup["deck"] } & Pick<DeckSource, "cards" | "pairs">;

export type Source = LevelSource | LayoutSource | DeckSource | HandSource;

export function sourceOf(setup: LinkSetup): Source {
  const { hand, deck, cards = null, pairs = null } = setup;
  return hand ? { is: "hand", hand, deck, cards, pairs } : chosenSourceOf(setup);
}

/** What a player chose, as a link or a room's settings name it: a deck, and not the hand drawn from it. */
export function chosenSourceOf(setup: LinkSetup): Exclude<Source, HandSource> {
  const { deck, cards = null, pairs = null, layout, kinds = null, level, shape } = setup;
  if (deck) return { is: "deck", deck, cards, pairs };
  if (layout) return { is: "layout", layout, kinds };
  return { is: "level", level, shape };
}

/** For code that is only ever given boards from one source. Any other is a bug. */
export function expectSource<Is extends Source["is"]>(is: Is, setup: LinkSetup): Extract<Source, { is: Is }> {
  const source = sourceOf(setup);
  if (source.is !== is) throw new TypeError(`Expected a board from a ${is}, not from a ${source.is}`);
  return source as Extract<Source, { is: Is }>;
}

/** Why a setup can't be dealt. Only a layout can fail. */
export function faultOf(setup: LinkSetup): LayoutFault | null {
  const source = sourceOf(setup);
  return source.is === "layout" ? checkLayout(source.layout, setup.gravity) : null;
}
