// `deno task bench`: measures each figure beside its baseline and prints them as one Markdown table.
import { existsSync } from "node:fs";
import { availableParallelism, cpus } from "node:os";
import type { Row } from "./figures.ts";

/** A group is loaded only when it runs, so that it can't weigh on those before it. */
const GROUPS: Record<string, () => Promise<Row[]>> = {
  engine: async () => (await import("./engine.ts")).measureEngine(),
  dealing: async () => (await import("./dealing.ts")).measureDealing(),
  relay: async () => (await import("./relay/mod.ts")).measureRelay(),
  network: async () => (await import("./network/mod.ts")).measureNetwork(),
  class: async () => (await import("./network/class.ts")).measureClass(),
  bytes: async () => (await import("./bytes.ts")).measureBytes(),
  page: async () => (await import("./page.ts")).measurePage(),
  frames: async () => (await import("./frames.ts")).measureFrames(),
  screen: async () => (await import("./big_screen.ts")).measureBigScreen(),
  zones: async () => (await import("./zones.ts")).measureZones(),
  records: async () => (await import("./records.ts")).measureRecords(),
  lesson: async () => (await import("./lesson.ts")).measureLesson(),
  year: async () => (await import("./year/mod.ts")).measureYear(),
  requests: async () => (await import("./requests.ts")).measureRequests(),
};

const USAGE = `Usage: deno task bench [GROUP...] [FILE.tsv...]

  GROUP     ${Object.keys(GROUPS).join(", ")}. All run unless some are named.
  FILE.tsv  Sliding puzzles with their optimal lengths, to measure the solver on as well.`;

function formatTable(rows: Row[]): string {
  const lines = [
    ["What", "Measured", "Baseline", "Target", "Result"],
    Array(5).fill("---"),
    ...rows.map((row) => [row.what, row.measured, row.baseline, row.target, row.met ? "met" : "MISSED"]),
  ];
  const machine = `${cpus()[0]?.model}, ${availableParallelism()} cores, Deno ${Deno.version.deno}`;
  return `${machine}\n\n${lines.map((cells) => `| ${cells.join(" | ")} |`).join("\n")}`;
}

/** The exit code: 1 if something could not be measured, 2 for unusable arguments. A missed target is a result. */
async function main(args: string[]): Promise<number> {
  if (args.includes("--help")) {
    console.log(USAGE);
    return 0;
  }
  const named = args.filter((arg) => Object.hasOwn(GROUPS, arg));
  const files = args.filter((arg) => !named.includes(arg));
  const stray = files.find((file) => !/\.tsv$/i.test(file) && !existsSync(file));
  if (stray !== undefined) {
    console.error(`${stray} is neither a group nor a file.\n${USAGE}`);
    return 2;
  }

  // The solver goes first, so that a bad file is reported at once.
  let code = files.length > 0 ? (await import("./solver.ts")).measureSolver(files) : 0;
  if (code === 2) return code;
  const rows: Row[] = [];
  for (const name of named.length > 0 ? new Set(named) : Object.keys(GROUPS)) {
    console.error(`Measuring ${name}…`);
    try {
      rows.push(...await GROUPS[name]());
    } catch (error) {
      console.error(`The ${name} group failed:`, error);
      code = 1;
    }
  }
  console.log(`\n${formatTable(rows)}`);
  return code;
}

Deno.exit(await main(Deno.args));
