// `deno task compile`: writes the executable to dist/.
import { join, resolve } from "node:path";
import { readOptions } from "../host/flags.ts";
import { bundleServer, runtimeFlags } from "./bundle.ts";
import { ROOT } from "./client.ts";

const HELP = `Usage: deno task compile [--target TRIPLE] [--compiler PATH] [--output FILE]

  --target TRIPLE  Build for another system, such as x86_64-pc-windows-msvc or aarch64-apple-darwin.
  --compiler PATH  Compile with this Deno instead of the running one.
  --output FILE    Write here instead of dist/lianliankan.`;

const OFFLINE_HELP = `
Deno downloads a base runtime the first time it compiles for a system, and that needs the internet.
To build offline for this system, name a Deno that can be its own base, as 1.41.0 can:

  micromamba create -y -p ./dist/compiler -c conda-forge deno=1.41.0
  deno task compile --compiler ./dist/compiler/bin/deno`;

async function compile(args: string[]): Promise<void> {
  const options = readOptions(args, {
    target: { type: "string" },
    compiler: { type: "string" },
    output: { type: "string" },
    help: { type: "boolean" },
  });
  if (options.help) return console.log(HELP);
  const fromCaller = (path: string): string => resolve(Deno.env.get("INIT_CWD") ?? ".", path);
  const compiler = options.compiler ? fromCaller(options.compiler) : Deno.execPath();
  const target = options.target ?? Deno.build.target;
  const os = target.includes("windows") ? "windows" : target.includes("darwin") ? "darwin" : "linux";
  const output = options.output
    ? fromCaller(options.output)
    : join(ROOT, "dist", os === "windows" ? "lianliankan.exe" : "lianliankan");

  const major = await majorVersion(compiler);
  const isOwnBase = major < 2;
  if (isOwnBase && target !== Deno.build.target) {
    throw new Error(`Deno 1 is its own base runtime, so it can't build for ${target}. Leave --compiler out.`);
  }

  // In a folder of its own, so that the compiler finds no node_modules to embed.
  const scratch = await Deno.makeTempDir({ prefix: "lianliankan-" });
  try {
    const script = join(scratch, "lianliankan.js");
    await bundleServer(script);
    const { success, stderr } = await new Deno.Command(compiler, {
      args: [
        "compile",
        ...runtimeFlags(os, major),
        "--no-check",
        "--target",
        target,
        "--output",
        output,
        script,
      ],
      cwd: scratch,
      env: { NO_COLOR: "1", ...isOwnBase && { DENORT_BIN: compiler } },
    }).output();
    if (!success) {
      const said = new TextDecoder().decode(stderr).trim();
      throw new Error(/download|denort|dns|connect|request/i.test(said) ? `${said}\n${OFFLINE_HELP}` : said);
    }
  } finally {
    await Deno.remove(scratch, { recursive: true });
  }
  console.log(`Wrote ${output}`);
}

async function majorVersion(compiler: string): Promise<number> {
  try {
    const { stdout } = await new Deno.Command(compiler, { args: ["--version"] }).output();
    return Number(/^deno (\d+)/.exec(new TextDecoder().decode(stdout))![1]);
  } catch {
    throw new Error(`--compiler needs the path of a Deno executable, and ${compiler} is none.`);
  }
}

try {
  await compile(Deno.args);
} catch (error) {
  console.error(`compile: ${(error as Error).message}`);
  Deno.exit(1);
}
