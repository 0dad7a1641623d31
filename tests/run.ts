// `deno task test [files or folders]`: runs the tests, and says loudly if those for the browser had to be skipped.
import { chromiumPath } from "./browser/chromium.ts";
import { shareClientFiles } from "./browser/client_files.ts";

/** The tour of every screen takes minutes and WebKit is seldom installed, so they run only when named. */
const paths = Deno.args.length > 0 ? Deno.args : ["--ignore=tests/screens,tests/webkit", "tests"];
const client = Deno.makeTempFileSync();
const needsClient = paths.some((path) => /^tests\W?$|browser|screens|webkit/.test(path));
const { code } = await new Deno.Command(Deno.execPath(), {
  args: ["test", "-A", "--lock=deno.lock", "--no-check", "--parallel", ...paths],
  env: needsClient ? await shareClientFiles(client) : {},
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
