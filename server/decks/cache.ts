// Keeps the decks that rooms have chosen at hand, since the rooms can't wait for the database.
import type { Deck } from "../../game/decks/deck.ts";
import type { FindDeck } from "../../game/room/opening.ts";

/** A name without a version may come to mean another deck, so an answer this old is fetched again. */
const FRESH = 5000;
/** The cards that are kept in all. A name that means nothing counts as a small deck. */
const CAPACITY = 200_000;
const LEAST_WEIGHT = 100;

type Entry = { answer: ReturnType<FindDeck>; weight: number; askedAt: number };

export class DeckCache {
  /** The one that was wanted longest ago comes first. */
  readonly #entries = new Map<string, Entry>();

  constructor(
    private readonly load: (name: string) => Promise<Deck | null>,
    private readonly now: () => number,
    private readonly report: (error: unknown) => void,
  ) {}

  readonly find: FindDeck = (name) => {
    const entry: Entry = this.#entries.get(name) ??
      { answer: { refused: "material-coming" }, weight: LEAST_WEIGHT, askedAt: -Infinity };
    this.#entries.delete(name);
    this.#entries.set(name, entry);
    if (this.now() - entry.askedAt >= FRESH) this.#fetch(name, entry).catch(this.report);
    return entry.answer;
  };

  async #fetch(name: string, entry: Entry): Promise<void> {
    entry.askedAt = this.now();
    const deck = await this.load(name);
    entry.answer = deck ?? { refused: "no-material" };
    entry.weight = Math.max(LEAST_WEIGHT, deck?.cards.length ?? 0);
    let total = 0;
    for (const [name, { weight }] of [...this.#entries].reverse()) {
      if ((total += weight) > CAPACITY) this.#entries.delete(name);
    }
  }
}
