// A party's awards: one for each player, and each true of how they played.
import type { Contestant, Series } from "./series.ts";
import { playerTable, type TableRow } from "./table.ts";

type Row = TableRow & { contestant: Contestant };
/** The figure that an award states, or null for a player of whom it can't be said. */
type Measure = (row: Row) => number | null;

const atLeast = (least: number, value: number): number | null => value >= least ? value : null;
const placesOf = ({ contestant }: Row): number[] => contestant.places.filter((place) => place !== null);
const earned = ({ contestant: { places, points } }: Row): number[] =>
  places.flatMap((place, round) => points[round] ? [place!] : []);
/** The final table shows such a player going down, so no award calls them a climber. */
const hasSlipped = ({ before, place }: Row): boolean => place > (before ?? place);

/** Each goes to a player whom nobody beat at it. The figure is points, milliseconds, or a count. */
const BESTS = {
  "champion": ({ place, points }) => place === 1 ? atLeast(1, points) : null,
  "fastest-board": ({ contestant }) => contestant.feats.fastest,
  "longest-combo": ({ contestant }) => atLeast(3, contestant.feats.combo),
  "most-wins": ({ wins }) => atLeast(1, wins),
  /** Places gained in the standings since their first round. */
  "best-comeback": ({ opening, place }) => atLeast(1, (opening ?? place) - place),
  "most-pairs": ({ contestant }) => atLeast(1, contestant.feats.pairs),
} satisfies Record<string, Measure>;

/** Each says what a player did, whatever the others did. The last is true of everyone. */
const DEEDS = {
  "round-winner": ({ wins }) => atLeast(1, wins),
  "cleared-all": (row) => row.contestant.feats.cleared === placesOf(row).length ? placesOf(row).length : null,
  /** The figure is the pairs that they found. */
  "no-help": ({ contestant: { feats } }) => feats.items === 0 ? atLeast(1, feats.pairs) : null,
  "combo": BESTS["longest-combo"],
  "climber": (row) => hasSlipped(row) ? null : BESTS["best-comeback"](row),
  /** The figure is their best place, which was in the top three. */
  "podium": (row) => Math.min(...earned(row)) <= 3 ? Math.min(...earned(row)) : null,
  "pairs": BESTS["most-pairs"],
  /** The figure is the rounds that they were in. */
  "took-part": (row) => placesOf(row).length,
} satisfies Record<string, Measure>;

export type Award = keyof typeof BESTS | keyof typeof DEEDS;
export type Awarded = { id: string; award: Award; value: number };

/** In the order of the standings. Of the deeds that are true of a player, they get the one given least so far. */
export function awardsOf(series: Series): Awarded[] {
  const rows = playerTable(series);
  const given = new Map<Row, Omit<Awarded, "id">>();
  for (const [award, measure] of Object.entries(BESTS) as [Award, Measure][]) {
    const values = rows.flatMap((row) => measure(row) ?? []);
    const value = award === "fastest-board" ? Math.min(...values) : Math.max(...values);
    const best = rows.filter((row) => !given.has(row) && measure(row) === value)
      .filter((row) => award !== "best-comeback" || !hasSlipped(row));
    for (const row of award === "champion" ? best : best.slice(0, 1)) given.set(row, { award, value });
  }
  const uses = (award: Award): number =>
    award === "took-part" ? rows.length : [...given.values()].filter((each) => each.award === award).length;
  for (const row of rows.filter((row) => !given.has(row))) {
    const [award, measure] = (Object.entries(DEEDS) as [Award, Measure][])
      .filter(([, measure]) => measure(row) !== null).sort(([a], [b]) => uses(a) - uses(b))[0];
    given.set(row, { award, value: measure(row)! });
  }
  return rows.map((row) => ({ id: row.contestant.id, ...given.get(row)! }));
}
