// Runs cases as the steps of one test, in WebKit at a phone's size and each with a server of its own.
import assert from "node:assert/strict";
import { clientFiles } from "../browser/client_files.ts";
import { Site } from "../browser/site.ts";
import { LAN_NAME, Page, withWatcher } from "./page.ts";
import { missingPrograms, WebKit } from "./webkit.ts";

const PHONE = { width: 390, height: 700 };

/** A page or server error fails the step. Without WebKit the test is skipped, or fails under CI. */
export function webkitTests(name, cases) {
  const skip = missingPrograms.length > 0 && !Deno.env.get("CI");
  Deno.test({
    name: skip ? `${name} (SKIPPED: no ${missingPrograms.join(", ")})` : name,
    ignore: skip,
    sanitizeOps: false,
    sanitizeResources: false,
    async fn(t) {
      assert.deepEqual(missingPrograms, [], "Under CI the WebKit tests must run, and these are not on PATH.");
      for (const [title, body] of Object.entries(cases)) {
        if (title.includes(Deno.env.get("ONLY") ?? "")) await t.step(title, () => runCase(body));
      }
    },
  });
}

async function runCase(body) {
  await using stack = new AsyncDisposableStack();
  const site = await Site.start(null, { files: withWatcher(await clientFiles()), allowedHosts: [LAN_NAME] });
  stack.defer(() => site.stop());
  const webkit = await WebKit.start(PHONE);
  stack.defer(() => webkit.stop());

  const page = new Page(webkit, `http://${LAN_NAME}.:${site.server.port}`);
  try {
    await body(page, site);
  } catch (error) {
    const path = Deno.makeTempFileSync({ prefix: "lianliankan-failed-", suffix: ".png" });
    Deno.writeFileSync(path, await page.screenshot());
    console.log(`The page at the failure: ${path}`);
    throw error;
  } finally {
    // An error in the page is the likeliest cause of any other failure.
    assert.deepEqual(await page.errors(), []);
  }
  assert.deepEqual(
    await page.evaluate(() => ({ isSecureContext, width: innerWidth, height: innerHeight })),
    { isSecureContext: false, ...PHONE },
  );
  assert.equal(site.server.log(), "");
}
