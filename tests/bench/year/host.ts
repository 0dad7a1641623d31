// The executable's bundle, running on a school's data, and the ways to watch it from outside.
import assert from "node:assert/strict";
import { get } from "node:http";
import { delay } from "../../../server/timers.ts";
import { tempFolder } from "../../server/harness.ts";
import { Player } from "../../server/player.ts";
import { Program } from "../../server/program.ts";
import { cpuTime } from "../relay/processes.ts";
import { timeOnce } from "../timing.ts";
import { fillSchool, type School } from "./school.ts";

const PROBE_INTERVAL = 20;
/** A server that uses no processor for so long has finished what it does after answering. */
const REST = 500;

export class SchoolHost {
  private constructor(readonly program: Program, readonly school: School, readonly dataDir: string) {}

  /** Resolves once the first backup is made and every table has been read, as they are on a host in use. */
  static async start(share: number): Promise<SchoolHost> {
    const dataDir = tempFolder();
    const school = await fillSchool(dataDir, share);
    const host = new SchoolHost(await new Program({ dataDir }).ready(), school, dataDir);
    for (const table of school.tables) {
      assert.equal((await host.program.get(`/api/tables/${table}`)).status, 200);
    }
    while ((await host.program.get("/api/host")).body.backups.length === 0) await delay(REST);
    return host;
  }

  /** Milliseconds of processor time for the work, and for all that the server goes on to do. */
  async cpuFor(work: () => Promise<unknown>): Promise<number> {
    const before = await this.#cpuAtRest();
    await work();
    return await this.#cpuAtRest() - before;
  }

  /** The longest that a room's member waits for an answer during the work. */
  async roomWaitDuring(work: () => Promise<unknown>): Promise<number> {
    const owner = new Player(this.program.origin);
    assert.equal(await owner.join(), null);
    let isListed = false;
    const change = async () => {
      assert.equal(await owner.do({ do: "settings", changes: { listed: isListed = !isListed } }), null);
    };
    return await longestDuring(work, change).finally(() => owner.drop());
  }

  /** The body's bytes on the wire, as a browser asks for it. */
  bytesOf(path: string, headers: Record<string, string>): Promise<number> {
    return new Promise((resolve, reject) => {
      get(this.program.origin + path, { headers: { ...headers, "accept-encoding": "gzip" } }, (answer) => {
        let bytes = 0;
        answer.on("data", (chunk) => bytes += chunk.length);
        answer.on(
          "end",
          () => answer.statusCode === 200 ? resolve(bytes) : reject(new Error(`${path} failed.`)),
        );
      }).on("error", reject);
    });
  }

  async [Symbol.asyncDispose](): Promise<void> {
    await this.program.kill();
    Deno.removeSync(this.dataDir, { recursive: true });
  }

  async #cpuAtRest(): Promise<number> {
    for (let last = -1, now = cpuTime(this.program);; [last, now] = [now, cpuTime(this.program)]) {
      if (now === last) return now;
      await delay(REST);
    }
  }
}

/** The longest that `probe` takes, tried again and again for as long as the work lasts. */
export async function longestDuring(
  work: () => Promise<unknown>,
  probe: () => Promise<unknown>,
): Promise<number> {
  let [isOver, longest] = [false, 0];
  const working = work().finally(() => isOver = true);
  while (!isOver) {
    longest = Math.max(longest, await timeOnce(probe));
    await delay(PROBE_INTERVAL);
  }
  await working;
  return longest;
}
