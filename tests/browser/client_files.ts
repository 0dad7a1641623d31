// The real client's files for tests. The test runner builds them once for all its test files.
import { deserialize, serialize } from "node:v8";
import { loadClientFiles } from "../../server/client_files.ts";

const VARIABLE = "LIANLIANKAN_TEST_CLIENT";
let files;

export function clientFiles() {
  const path = Deno.env.get(VARIABLE);
  // A copy of the project has other files than the one that the runner built.
  const { from, built } = path && !files ? deserialize(Deno.readFileSync(path)) : {};
  return files ??= from === import.meta.url ? Promise.resolve(built) : loadClientFiles();
}

/** Writes the files to `path`, and returns the environment in which tests find them. */
export async function shareClientFiles(path) {
  Deno.writeFileSync(path, serialize({ from: import.meta.url, built: await loadClientFiles() }));
  return { [VARIABLE]: path };
}
