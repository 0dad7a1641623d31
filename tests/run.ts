// `deno task test [files or folders]`: runs the tests, and says loudly if those for the browser had to be skipped.
import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { chromiumPath } from "./browser/chromium.ts";
import { shareClientFiles } from "./browser/client_files.ts";
import { shareServerBundle } from "./server/bundle.ts";

/**
 * The tour of every screen takes minutes and WebKit is seldom installed, so they run only when named. Deno takes
 * the folders in an order of its own, and in each the largest files go first.
 */
function usualFiles() {
  return readdirSync("tests", { recursive: true })
    .filter((path) => path.endsWith("_test.ts") && !/^(tour|webkit)\b/.test(path))
    .map((path) => join("tests", path))
    .sort((a, b) => statSync(b).size - statSync(a).size);
}

const paths = Deno.args.length > 0 ? Deno.args : usualFiles();
const client = Deno.makeTempFileSync();
const needsClient = paths.some((path) => /^tests\W?$|browser|tour|webkit/.test(path));
/** A browser test spends much of its time waiting for frames, so one file a core would leave the cores idle. */
const DENO_JOBS = Deno.env.get("DENO_JOBS") ?? String(navigator.hardwareConcurrency + 1);
const { code } = await new Deno.Command(Deno.execPath(), {
  args: ["test", "-A", "--lock=deno.lock", "--no-check", "--parallel", ...paths],
  env: { DENO_JOBS, ...await shareServerBundle(), ...needsClient && await shareClientFiles(client) },
}).spawn().status;
Deno.removeSync(client);

if (!chromiumPath) {
  const rule = "!".repeat(78);
  console.error(
    `\n${rule}\nTHE BROWSER TESTS WERE SKIPPED: no Chromium was found.\n` +
      `Put chromium or google-chrome on PATH, or set CHROMIUM to its path.\n${rule}`,
  );
}
Deno.exit(code);
