// Has a Deno turn the bundled script into an executable.
import { dirname } from "node:path";
import { runtimeFlags } from "./bundle.ts";

export type Build = { compiler: string; target: string; output: string };

const OFFLINE_HELP = `
Deno downloads a base runtime the first time it compiles for a system, and that needs the internet.
To build offline for this system, name a Deno that can be its own base, as 1.41.0 can:

  micromamba create -y -p ./dist/compiler -c conda-forge deno=1.41.0
  deno task compile --compiler ./dist/compiler/bin/deno`;

export function systemOf(target: string): string {
  return target.includes("windows") ? "windows" : target.includes("darwin") ? "darwin" : "linux";
}

/** Keep the script in a folder of its own, so that the compiler finds no node_modules to embed. */
export async function compileScript(script: string, { compiler, target, output }: Build): Promise<void> {
  const major = await majorVersion(compiler);
  const isOwnBase = major < 2;
  if (isOwnBase && target !== Deno.build.target) {
    throw new Error(`Deno 1 is its own base runtime, so it can't build for ${target}. Leave --compiler out.`);
  }
  const flags = [...runtimeFlags(systemOf(target), major), "--no-check"];
  const { success, stderr } = await new Deno.Command(compiler, {
    args: ["compile", ...flags, "--target", target, "--output", output, script],
    cwd: dirname(script),
    env: { NO_COLOR: "1", ...isOwnBase && { DENORT_BIN: compiler } },
  }).output();
  if (success) return;
  const said = new TextDecoder().decode(stderr).trim();
  throw new Error(/download|denort|dns|connect|request/i.test(said) ? `${said}\n${OFFLINE_HELP}` : said);
}

async function majorVersion(compiler: string): Promise<number> {
  try {
    const { stdout } = await new Deno.Command(compiler, { args: ["--version"] }).output();
    return Number(/^deno (\d+)/.exec(new TextDecoder().decode(stdout))![1]);
  } catch {
    throw new Error(`--compiler needs the path of a Deno executable, and ${compiler} is not one.`);
  }
}
