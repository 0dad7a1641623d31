// `deno task compile`: writes the executable to dist/.
import { join, resolve } from "node:path";
import { readOptions } from "../host/flags.ts";
import { bundleServer } from "./bundle.ts";
import { ROOT } from "./root.ts";
import { compileScript, systemOf } from "./executable.ts";

const HELP = `Usage: deno task compile [--target TRIPLE] [--compiler PATH] [--output FILE]

  --target TRIPLE  Build for another system, such as x86_64-pc-windows-msvc or aarch64-apple-darwin.
  --compiler PATH  Compile with this Deno instead of the running one.
  --output FILE    Write here instead of dist/lianliankan.`;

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
  const named = options.output ? fromCaller(options.output) : join(ROOT, "dist", "lianliankan");
  const output = systemOf(target) === "windows" && !/\.exe$/i.test(named) ? `${named}.exe` : named;

  const scratch = await Deno.makeTempDir({ prefix: "lianliankan-" });
  try {
    const script = join(scratch, "lianliankan.js");
    await bundleServer(script);
    await compileScript(script, { compiler, target, output });
  } finally {
    await Deno.remove(scratch, { recursive: true });
  }
  console.log(
    `Wrote ${output}${
      target === Deno.build.target ? "" : ". It is for another system, so it has not been run."
    }`,
  );
}

try {
  await compile(Deno.args);
} catch (error) {
  console.error(`compile: ${(error as Error).message}`);
  Deno.exit(1);
}
