// `deno task test [files or folders]`: runs the tests, and says loudly if those for the browser had to be skipped.
import { chromiumPath } from "./browser/chromium.ts";

const { code } = await new Deno.Command(Deno.execPath(), {
  args: ["test", "-A", "--no-check", "--parallel", ...Deno.args.length > 0 ? Deno.args : ["tests"]],
}).spawn().status;

if (!chromiumPath) {
  const rule = "!".repeat(78);
  console.error(
    `\n${rule}\nTHE BROWSER TESTS WERE SKIPPED: no Chromium was found.\n` +
      `Put chromium or google-chrome on PATH, or set CHROMIUM to its path.\n${rule}`,
  );
}
Deno.exit(code);
