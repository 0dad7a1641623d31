// The server as one script, with stand-ins for the client's files. The test runner bundles it once for all tests.
import { join } from "node:path";
import { bundleServer } from "../../server/build/bundle.ts";
import { TINY_FILES } from "./tiny_files.ts";

const VARIABLE = "LIANLIANKAN_TEST_BUNDLE";

/** Writes the script to a folder that lasts as long as this process, and returns its path. */
async function writeBundle() {
  const folder = Deno.makeTempDirSync({ prefix: "lianliankan-test-" });
  globalThis.addEventListener("unload", () => Deno.removeSync(folder, { recursive: true }));
  const script = join(folder, "lianliankan.js");
  await bundleServer(script, TINY_FILES);
  return script;
}

export async function serverBundle() {
  return Deno.env.get(VARIABLE) ?? await writeBundle();
}

/** Returns the environment in which tests find the script. */
export async function shareServerBundle() {
  return { [VARIABLE]: await writeBundle() };
}
