// Checks that the music is in key, in range, shaped in phrases and slow to repeat itself.
import assert from "node:assert/strict";
import { composeSection } from "../../../static/core/audio/score.ts";
import { frequency } from "../../../static/core/audio/voices.ts";

const SEEDS = Array.from({ length: 20 }, (_, i) => 1_700_000_000_000 + i);
const RANGES_HZ = { bass: [100, 170], zither: [160, 1000], flute: [290, 1000] };

function tenMinutes(seed) {
  const sections = [];
  for (let start = 0; start < 600; start += sections.at(-1).seconds) {
    sections.push({ start, ...composeSection(seed, sections.length) });
  }
  return sections;
}

function allNotes(seed) {
  return tenMinutes(seed).flatMap(({ start, notes }) =>
    notes.map((note) => ({ ...note, at: start + note.at }))
  );
}

Deno.test("a seed always gives the same music, and another seed other music", () => {
  assert.deepEqual(tenMinutes(1), tenMinutes(1));
  assert.notDeepEqual(tenMinutes(1), tenMinutes(2));
});

Deno.test("every note is D major pentatonic, quiet, and in its instrument's range", () => {
  for (const note of SEEDS.flatMap(allNotes)) {
    const hz = frequency(note.degree);
    const midi = 69 + 12 * Math.log2(hz / 440);
    const [low, high] = RANGES_HZ[note.voice];
    assert.ok(Math.abs(midi - Math.round(midi)) < 0.01, `${hz} Hz is out of tune`);
    assert.ok([2, 4, 6, 9, 11].includes(Math.round(midi) % 12), `${hz} Hz is out of key`);
    assert.ok(hz >= low && hz <= high, `${note.voice} at ${hz} Hz`);
    assert.ok(note.length > 0 && note.level > 0 && note.level < 0.1);
  }
});

Deno.test("sections are in order of time and end on a cadence with room to breathe", () => {
  for (const { notes, seconds } of SEEDS.flatMap(tenMinutes)) {
    assert.ok(notes.every(({ at }, i) => at >= (notes[i - 1]?.at ?? 0)));
    assert.ok(seconds - notes.at(-1).at > 0.8);
    const root = notes.findLast(({ voice }) => voice === "bass").degree;
    assert.ok([-5, -6, -7].includes(root), "ends on D, B or A");
  }
});

Deno.test("no six bars come back within ten minutes", () => {
  for (const seed of SEEDS) {
    // A bar is reduced to its pitches, so that uneven timing, level and grace notes can't pass for variety.
    const notes = allNotes(seed).filter(({ length }) => length > 0.4);
    const barLines = notes.filter(({ voice }) => voice === "bass").map(({ at }) => at - 0.03);
    const bars = barLines.map((from, i) =>
      notes.filter(({ at }) => at >= from && at < (barLines[i + 1] ?? Infinity))
        .map(({ voice, degree }) => voice + degree).sort().join()
    );
    const stretches = bars.slice(5).map((_, i) => bars.slice(i, i + 6).join("|"));
    assert.equal(new Set(stretches).size, stretches.length, `seed ${seed}`);
  }
});
