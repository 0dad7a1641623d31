// Has a Deno turn the bundled script into an executable.
import { dirname, join } from "node:path";
import { VERSION } from "../version.ts";
import { runtimeFlags } from "./bundle.ts";
import { ROOT } from "./root.ts";

export type Build = { compiler: string; target: string; output: string };

/** `static/favicon.svg` at 16, 32, 48 and 256 pixels. Deno 1 can't set an icon. */
const ICON = join(ROOT, "server", "build", "icon.ico");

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
  if (systemOf(target) === "windows" && !isOwnBase) flags.push("--icon", ICON);
  // Built beside the script, so that a bad result never replaces a good executable.
  const built = join(dirname(script), systemOf(target) === "windows" ? "built.exe" : "built");
  const { success, stderr } = await new Deno.Command(compiler, {
    args: ["compile", ...flags, "--target", target, "--output", built, script],
    cwd: dirname(script),
    env: { NO_COLOR: "1", ...isOwnBase && { DENORT_BIN: compiler } },
  }).output();
  const said = new TextDecoder().decode(stderr).trim();
  if (!success) {
    throw new Error(/download|denort|dns|connect|request/i.test(said) ? `${said}\n${OFFLINE_HELP}` : said);
  }
  if (target === Deno.build.target) await expectGame(built);
  await Deno.mkdir(dirname(output), { recursive: true });
  // A running executable can be removed but not written to.
  await Deno.remove(output).catch(() => {});
  await Deno.copyFile(built, output);
}

/** Some versions of Deno 1, such as 1.46, report success and write a copy of themselves without the game. */
async function expectGame(executable: string): Promise<void> {
  const answer = await versionLine(executable).catch(String);
  if (answer === `lianliankan ${VERSION}`) return;
  throw new Error(
    `What this compiler built is not the game: --version answers ${JSON.stringify(answer)}. ` +
      "Nothing was written. Use Deno 2, or offline Deno 1.41.0.",
  );
}

async function versionLine(executable: string): Promise<string> {
  const { stdout, stderr } = await new Deno.Command(executable, { args: ["--version"], stdin: "null" })
    .output();
  return new TextDecoder().decode(stdout.length > 0 ? stdout : stderr).split("\n")[0].trim();
}

async function majorVersion(compiler: string): Promise<number> {
  try {
    return Number(/^deno (\d+)/.exec(await versionLine(compiler))![1]);
  } catch {
    throw new Error(`--compiler needs the path of a Deno executable, and ${compiler} is not one.`);
  }
}
