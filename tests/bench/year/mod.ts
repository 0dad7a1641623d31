// The year group: what everyday jobs cost on a school year's data, beside a tenth of it.
import assert from "node:assert/strict";
import { LIMITS } from "../../../game/core/limits.ts";
import { device } from "../../server/players/device.ts";
import { duration, figure, ratioRow, type Row } from "../figures.ts";
import { longestDuring, SchoolHost } from "./host.ts";

const MOST_GROWTH = 1.5;
const LONGEST_WAIT = 200;
const PUPILS_DELETED = 10;
const TENTH = "a tenth of the data";

export async function measureYear(): Promise<Row[]> {
  await using tenth = await SchoolHost.start(0.1);
  await using year = await SchoolHost.start(1);
  const both = async <T>(
    measure: (host: SchoolHost) => Promise<T>,
  ): Promise<[T, T]> => [await measure(year), await measure(tenth)];
  return [
    ratioRow("A year's data: CPU to delete one pupil", ...await both(cpuToDelete), TENTH, MOST_GROWTH),
    waitRow("another's sign-in while a pupil is deleted", ...await both(signInWait)),
    bytesRow(
      '"Who\'s playing?"',
      ...await both((host) => host.bytesOf(`/api/players?latest=${LIMITS.playersListed}`, {})),
    ),
    bytesRow(
      "the host's past results",
      ...await both((host) => host.bytesOf("/api/series?limit=30", host.program.asHost)),
    ),
    waitRow(
      "a room during an automatic backup",
      ...await both((host) => host.roomWaitDuring(() => backUpByItself(host))),
    ),
    waitRow("a room during a backup", ...await both((host) => host.roomWaitDuring(() => backUp(host)))),
  ];
}

function waitRow(who: string, wait: number, baseline: number): Row {
  return {
    what: `A year's data: the longest wait of ${who}`,
    measured: duration(wait),
    baseline: `${duration(baseline)}, ${TENTH}`,
    target: `at most ${duration(LONGEST_WAIT)}`,
    met: wait <= LONGEST_WAIT,
  };
}

function bytesRow(what: string, bytes: number, baseline: number): Row {
  return {
    what: `A year's data: bytes of ${what}`,
    measured: `${figure(bytes / 1000)} kB (${figure(bytes / baseline)}×)`,
    baseline: `${figure(baseline / 1000)} kB, ${TENTH}`,
    target: `at most ${MOST_GROWTH}×`,
    met: bytes / baseline <= MOST_GROWTH,
  };
}

async function deletePupil({ program, school }: SchoolHost): Promise<void> {
  const { status } = await program.call("DELETE", `/api/host/players/${school.classes[0].pupils.pop()!.id}`);
  assert.equal(status, 200);
}

/** The tables are read afterwards, so that work which was only put off is counted too. */
async function cpuToDelete(host: SchoolHost): Promise<number> {
  const cpu = await host.cpuFor(async () => {
    for (let count = 0; count < PUPILS_DELETED; count++) {
      await deletePupil(host);
      for (const table of host.school.tables.filter((name) => name.startsWith("link"))) {
        await host.program.get(`/api/tables/${table}`);
      }
    }
  });
  return cpu / PUPILS_DELETED;
}

function signInWait(host: SchoolHost): Promise<number> {
  const { pupils } = host.school.classes[1];
  let taps = 0;
  const tap = async () =>
    assert.equal(await device(host.program).choose(pupils[taps++ % pupils.length]), undefined);
  return longestDuring(() => deletePupil(host), tap);
}

/** The file is passed over as it comes, so that this process stays free to watch the room. */
async function backUp({ program }: SchoolHost): Promise<void> {
  const answer = await fetch(`${program.origin}/api/host/backup`, { headers: program.asHost });
  assert.equal(answer.status, 200);
  await answer.body!.pipeTo(new WritableStream());
}

/** The pupils who were deleted before are the change that calls for it. */
async function backUpByItself({ program }: SchoolHost): Promise<void> {
  const newest = async () => (await program.get("/api/host")).body.backups[0].name;
  const before = await newest();
  assert.equal((await program.post("/api/host/backup")).status, 200);
  assert.notEqual(await newest(), before);
}
