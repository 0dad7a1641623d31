// What makes each award true, worked out plainly and with none of the product's tables.
import assert from "node:assert/strict";
import { awardsOf } from "../../../game/series/awards.ts";

const sum = (numbers) => numbers.reduce((total, each) => total + each, 0);
const total = ({ points }, rounds) => sum(points.slice(0, rounds));
const wins = ({ places, points }, rounds) =>
  places.slice(0, rounds).filter((place, round) => place === 1 && points[round] > 0).length;

function beats(a, b, rounds) {
  if (total(a, rounds) !== total(b, rounds)) return total(a, rounds) > total(b, rounds);
  if (wins(a, rounds) !== wins(b, rounds)) return wins(a, rounds) > wins(b, rounds);
  const round = a.places.slice(0, rounds).findLastIndex((place, i) => place !== b.places[i]);
  return round >= 0 && (a.places[round] ?? Infinity) < (b.places[round] ?? Infinity);
}

/** A player's pairs and boards by the rounds' own rows. */
export const factsIn = (results) => ({ id, feats }) => {
  const rows = results.flatMap(({ rows, mode }) =>
    rows.filter((row) => row.id === id).map((row) => ({
      ...row,
      isShared: ["grab", "together"].includes(mode),
    }))
  );
  const cleared = rows.filter(({ time, isShared, pairs }) => time !== null && (!isShared || pairs > 0));
  assert.equal(feats.pairs, sum(rows.map(({ pairs }) => pairs)));
  assert.ok(feats.cleared <= cleared.length, "a board was cleared by others");
  assert.ok(feats.combo <= Math.max(0, ...rows.map(({ pairs }) => pairs)), "a combo has others' pairs");
  assert.ok(feats.fastest === null || cleared.some(({ time }) => time === feats.fastest));
  return feats;
};

/** Returns the awards that were given. */
export function checkAwards(series, factsOf = ({ feats }) => feats) {
  const rounds = series.played.length;
  const all = series.contestants.filter(({ id }) =>
    !series.gone.some((each) => each.id === id && each.removed)
  )
    .map((each) => ({ ...each, feats: factsOf(each) }));
  const standing = (own, after) => 1 + all.filter((other) => beats(other, own, after)).length;
  const climb = (own) => standing(own, own.places.findIndex(Boolean) + 1) - standing(own, rounds);
  const awards = awardsOf(series);
  assert.deepEqual(awards.map(({ id }) => id).toSorted(), all.map(({ id }) => id).toSorted());
  for (const { id, award, value } of awards) {
    const own = all.find((each) => each.id === id);
    const played = own.places.filter(Boolean).length;
    const has = (measure) => value > 0 && measure(own) === value;
    const leads = (measure) => has(measure) && all.every((other) => measure(other) <= value);
    const held = standing(own, rounds) <= standing(own, rounds - 1);
    const isTrue = {
      "champion": standing(own, rounds) === 1 && leads((each) => total(each, rounds)),
      "fastest-board": own.feats.fastest === value &&
        all.every(({ feats }) => (feats.fastest ?? Infinity) >= value),
      "longest-combo": leads(({ feats }) => feats.combo),
      "most-wins": leads((each) => wins(each, rounds)),
      "best-comeback": held && leads(climb),
      "most-pairs": leads(({ feats }) => feats.pairs),
      "round-winner": has((each) => wins(each, rounds)),
      "cleared-all": own.feats.cleared === value && played === value,
      "no-help": own.feats.items === 0 && has(({ feats }) => feats.pairs),
      "combo": has(({ feats }) => feats.combo),
      "climber": held && has(climb),
      "podium": value <= 3 && Math.min(...own.places.filter((_, round) => own.points[round])) === value,
      "pairs": has(({ feats }) => feats.pairs),
      "took-part": played === value,
    };
    assert.ok(isTrue[award], `${award} of ${value} is not true`);
  }
  return awards.map(({ award }) => award);
}
