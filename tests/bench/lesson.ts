// The lesson group: importing a word list and writing a class's report, each beside one a tenth of its size.
import assert from "node:assert/strict";
import * as esbuild from "esbuild";
import { someMiss } from "../../game/link/cards/answers.ts";
import { ROOT } from "../../server/build/root.ts";
import { bundleScript, bundleWords } from "../../server/build/scripts.ts";
import { readDraft, readList } from "../../static/features/decks/editor/reading.ts";
import { launchChromium } from "../browser/chromium.ts";
import { SeriesVenue } from "../game/series/series_venue.ts";
import { newSecret, startTestServer } from "../server/harness.ts";
import { ratioRow, type Row } from "./figures.ts";
import { timeInTurns } from "./timing.ts";

const CARDS = [5000, 500];
const PUPILS = [60, 6];
const MOST_GROWTH = 12;
const ROUNDS = 5;
const MISS_CHANCE = 0.2;
/** Longer than a miss locks the board. */
const THINKING_TIME = 1500;

export async function measureLesson(): Promise<Row[]> {
  return [await importRow(), await reportRow()];
}

/** From the text, through the editor's reading and the host's checks, to the deck on disk. */
async function importRow(): Promise<Row> {
  const server = await startTestServer();
  const headers = { authorization: `Bearer ${newSecret()}` };
  let lists = 0;
  async function importList(count: number): Promise<void> {
    const draft = { text: wordList(count, lists++), choices: {}, cards: [], edits: {}, pairs: false };
    const { cards } = readDraft(draft, readList(draft));
    const { status } = await server.post("/api/decks", { name: `List ${lists}`, cards }, headers);
    assert.deepEqual([status, cards.length], [201, count]);
  }
  try {
    const [large, small] = await timeInTurns(...CARDS.map((count) => () => importList(count)));
    return ratioRow("Importing 5,000 cards", large, small, "500 cards", MOST_GROWTH);
  } finally {
    await server.stop();
  }
}

/** No two lists have a word in common. */
function wordList(count: number, list: number): string {
  const hanzi = (n: number): string => String.fromCharCode(0x4e00 + n);
  const rows = Array.from(
    { length: count },
    (_, i) => `${hanzi(list)}${hanzi(i)},"word ${i}, of list ${list}"`,
  );
  return ["Word,Meaning", ...rows].join("\r\n");
}

/** From the journal, every move of which is played again, to the workbook's bytes. A page writes those. */
async function reportRow(): Promise<Row> {
  const browser = await launchChromium();
  try {
    const page = await browser.newPage();
    const files = { "wording/en.js": await bundleWords("en.ts") };
    await page.setContent(`<script id="files" type="application/json">${JSON.stringify(files)}</script>`);
    await page.addScriptTag({ content: await bundleReporter() });
    const [large, small] = await page.evaluate(
      (journals) => timeReports(journals),
      PUPILS.map(playLesson),
    );
    return ratioRow("A report for 60 pupils", large, small, "6 pupils", MOST_GROWTH);
  } finally {
    await browser.close();
  }
}

/** The journal of a class in which everyone clears every board, with some misses. */
function playLesson(pupils: number): string[] {
  const venue = new SeriesVenue({ kind: "class", rounds: ROUNDS, game: { deck: "long" } }, pupils);
  for (let round = 0; round < ROUNDS; round++) {
    venue.next();
    while (!venue.match.verdict) {
      for (const pupil of venue.players.filter(({ position }) => position.left > 0)) {
        const { answers, board } = pupil.position;
        const miss = venue.random() < MISS_CHANCE && someMiss(answers, board, venue.random);
        assert.equal(pupil.play(miss ? { do: "pair", a: miss[0], b: miss[1] } : pupil.plan()[0]), null);
      }
      venue.wait(THINKING_TIME);
    }
  }
  venue.check();
  assert.deepEqual(venue.record.rounds.map(({ rows }) => rows.length), Array(ROUNDS).fill(pupils));
  return venue.journal;
}

/** The page's own writer. */
function bundleReporter(): Promise<string> {
  const contents = `
    import { recoverRooms } from "./game/room/journal.ts";
    import { speak } from "./static/core/language.ts";
    import { writeWorkbook } from "./static/features/series/results/report/workbook.ts";
    import { timeInTurns } from "./tests/bench/timing.ts";
    globalThis.timeReports = async (journals) => {
      await speak("en");
      return await timeInTurns(...journals.map((journal) => async () => {
        const [{ state, results }] = recoverRooms([], journal.map((entry) => JSON.parse(entry)), reportError);
        await (await writeWorkbook({ series: state.series, rounds: results })).arrayBuffer();
      }));
    };`;
  return bundleScript({ stdin: { contents, resolveDir: ROOT } }).finally(() => esbuild.stop());
}
