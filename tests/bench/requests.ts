// What hostile bodies and the largest honest ones cost the executable's bundle, in memory and in a room's wait.
import { Buffer } from "node:buffer";
import { LIMITS } from "../../game/core/limits.ts";
import { SERVER_LIMITS } from "../../server/limits.ts";
import { formatDeckFile } from "../../game/decks/file.ts";
import { sha256 } from "../../server/sha256.ts";
import { delay, within } from "../../server/timers.ts";
import { newSecret, Player, tempFolder } from "../server/harness.ts";
import { Program } from "../server/program.ts";
import { RawClient, requestHead } from "../server/raw.ts";
import { photo } from "../server/records/runs.ts";
import { duration, figure, type Row } from "./figures.ts";
import { peakMebibytes } from "./relay/processes.ts";
import { longestDuring } from "./year/host.ts";

const MOST_MEBIBYTES = 150;
const LONGEST_WAIT = 200;
/** A server that passes either of these is ended, so that a fault can't take the machine with it. */
const MEMORY_CAP = 1024;
const TIME_CAP = 30_000;
/** How long stalled uploads are given to send all that the server will take. */
const STALL_TIME = 3000;

/** Prepares, outside the measurement, the work that resolves with what the server answered. */
type Case = (host: Program) => Promise<() => Promise<string>>;

const bearer = (token = newSecret()) => ({ authorization: `Bearer ${token}` });

function posting(path: string, text: () => string, expected: string, headers = {}): Case {
  return (host) => {
    const body = Buffer.from(text());
    return Promise.resolve(async () => outcome(await host.post(path, body, headers), expected));
  };
}

function outcome({ status, body }, expected: string): string {
  const answer = body.refused ?? String(status);
  if (answer !== expected) throw new Error(`Expected ${expected}, got ${answer}.`);
  return answer;
}

/** Each stops one byte short, under a token of its own. An honest request is made meanwhile. */
function stalling(count: number, size: number): Case {
  return async (host) => {
    const body = new ArrayBuffer(size - 1);
    const clients = await Promise.all(Array.from({ length: count }, () => RawClient.open(host.port)));
    return async () => {
      for (const client of clients) {
        client.write(requestHead("POST", "/api/deck-files", { ...bearer(), "content-length": size }))
          .then(() => client.write(body));
        await delay(0);
      }
      await delay(STALL_TIME);
      const answer = await host.post("/api/device", { players: [] }, {});
      for (const client of clients) client.close();
      return `a short request gets ${outcome(answer, "200")}`;
    };
  };
}

/** A tapped device's copies are parsed by the host. */
const nestedValues: Case = async (host) => {
  const { body: { player } } = await host.call("PUT", "/api/player", { name: "Ann", avatar: 1 }, bearer());
  const tapped = bearer();
  await host.post(`/api/players/${player.id}/devices`, {}, tapped);
  const copies = ["[".repeat(290_000) + "]".repeat(290_000), `[${"{},".repeat(190_000)}{}]`];
  const values = [...copies, ...copies, ...copies]
    .map((data) => ({ name: "saves", covers: [], text: `{"v":1,"data":${data}}` }));
  return async () => String((await host.post("/api/player/values", { values }, tapped)).status);
};

/** Every photo at its limit, and as many cards as there may be, with the longest faces in Chinese. */
function largestDeckFile(): string {
  const photos = Object.fromEntries(Array.from({ length: LIMITS.deckPhotos }, (_, index) => {
    const bytes = Buffer.alloc(LIMITS.deckPhoto);
    bytes.set(photo(index));
    crypto.getRandomValues(bytes.subarray(-65_536));
    return [sha256(bytes), bytes.toString("base64")];
  }));
  const ids = Object.keys(photos);
  const face = (index: number, sign: string) => ({ text: String(index).padEnd(LIMITS.faceLength, sign) });
  const cards = Array.from({ length: LIMITS.deckCards }, (_, index) => (
    { front: ids[index] ? { photo: ids[index] } : face(index, "词"), back: face(index, "义") }
  ));
  return formatDeckFile({ content: { name: "Largest", languages: {}, cards }, photos });
}

const HALF = LIMITS.deckFile / 2;
const FILES = "/api/deck-files";

const CASES: Record<string, Case> = {
  "32 MiB of `[[[…]]]`": posting(FILES, () => "[".repeat(HALF) + "]".repeat(HALF), "too-large"),
  "32 MiB of `[{},{},…]`": posting(FILES, () => `[${"{},".repeat(LIMITS.deckFile / 3 - 2)}{}]`, "too-large"),
  "12 MiB of `[[[…]]]`, in Chinese": posting(
    FILES,
    () => `["词",`.padEnd(SERVER_LIMITS.deckFileText - 2, "["),
    "not-a-deck",
  ),
  "32 MiB of escaped quotes": posting(FILES, () => `"${'\\"'.repeat(HALF - 1)}"`, "not-a-deck"),
  "30 uploads of 32 MiB that stall": stalling(30, LIMITS.deckFile),
  "300 uploads of 1 MiB that stall": stalling(300, 2 ** 20),
  "Deep and wide JSON inside a player's values": nestedValues,
  "The largest deck file": posting(FILES, largestDeckFile, "201", bearer()),
};

async function measure(what: string, prepare: Case): Promise<Row> {
  const dataDir = tempFolder();
  const host = await new Program({ dataDir }).ready();
  const watch = setInterval(() => host.status || peakMebibytes(host) < MEMORY_CAP || host.kill(), 50);
  const owner = new Player(host.origin);
  const row = { what, target: `at most ${MOST_MEBIBYTES} MiB more and ${LONGEST_WAIT} ms` };
  try {
    await owner.join();
    const work = await prepare(host);
    const before = host.residentBytes / 2 ** 20;
    let [answer, listed] = ["", false];
    const change = () => owner.do({ do: "settings", changes: { listed: listed = !listed } });
    const wait = await within(TIME_CAP, longestDuring(async () => answer = await work(), change));
    if (wait === null) throw new Error("It ran into the cap on time.");
    const more = peakMebibytes(host) - before;
    return {
      ...row,
      measured: `${figure(more)} MiB more; a room waits ${duration(wait)}; ${answer}`,
      baseline: `${figure(before)} MiB before`,
      met: more <= MOST_MEBIBYTES && wait <= LONGEST_WAIT,
    };
  } catch (error) {
    const measured = host.status ? "The server ended, or ran into the cap on memory." : error.message;
    return { ...row, measured, baseline: "", met: false };
  } finally {
    clearInterval(watch);
    await owner.drop();
    await host.kill();
    Deno.removeSync(dataDir, { recursive: true });
  }
}

export async function measureRequests(): Promise<Row[]> {
  const rows: Row[] = [];
  for (const [what, prepare] of Object.entries(CASES)) rows.push(await measure(what, prepare));
  return rows;
}
