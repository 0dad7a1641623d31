// What is shipped: the compiled executable alone in a folder, and its bundle on the current Deno.
import assert from "node:assert/strict";
import { join } from "node:path";
import { bundleServer, runtimeFlags } from "../../../server/build/bundle.ts";
import { ROOT } from "../../../server/build/root.ts";
import { tempFolder, until } from "../../server/harness.ts";
import { browserTest, LAN_NAME } from "../chromium.ts";
import { clientFiles } from "../client_files.ts";
import { boardText, button, clearBoard, playPair, reach, roomOf } from "../play.ts";
import { layoutLink } from "../puzzles/special_tiles.ts";
import { SMALL } from "../rooms.ts";
import { Visitors } from "../site.ts";

const COMPILER = Deno.env.get("LIANLIANKAN_COMPILER");

/** The game as a process that works in an empty folder, and comes back on the same port. */
class Host {
  scratch = tempFolder();
  folder = join(this.scratch, "alone");
  port = 0;
  #child = null;

  constructor() {
    Deno.mkdirSync(this.folder);
  }

  async start(command, ...args) {
    const flags = ["--host", "127.0.0.1", "--no-open", "--allow-host", LAN_NAME, "--port", String(this.port)];
    this.#child = new Deno.Command(command, {
      args: [...args, ...flags, "--data-dir", join(this.scratch, "data")],
      cwd: this.folder,
      clearEnv: true,
      env: { HOME: this.scratch, PATH: this.folder, DENO_NO_UPDATE_CHECK: "1", NO_COLOR: "1" },
      stdin: "null",
      stdout: "piped",
    }).spawn();
    let banner = "";
    this.#child.stdout.pipeThrough(new TextDecoderStream())
      .pipeTo(new WritableStream({ write: (text) => void (banner += text) }));
    await until(() => banner.includes("Ctrl+C"), "the banner");
    this.port = /127\.0\.0\.1:(\d+)/.exec(banner)[1];
  }

  async kill() {
    const child = this.#child;
    this.#child = null;
    try {
      child?.kill("SIGKILL");
    } catch {
      // It has ended already.
    }
    await child?.status;
  }
}

function hostTest(name, body) {
  browserTest(name, async (browser) => {
    const host = new Host();
    try {
      await body(host, browser);
    } finally {
      await host.kill();
      Deno.removeSync(host.scratch, { recursive: true });
    }
  });
}

/** Two browsers play to the end. `interrupt` runs when both have moved. */
async function playDuel(host, browser, interrupt) {
  const visitors = new Visitors(browser, `http://${LAN_NAME}:${host.port}`);
  const owner = await visitors.open(layoutLink(SMALL.layout, "", "room/new"));
  const guest = await visitors.open(`#/room/${await roomOf(owner)}`);
  const pages = [owner, guest];
  assert.equal(await guest.evaluate(() => isSecureContext), false);
  for (const page of pages) await button(page, "Ready").click();
  for (const page of pages) await reach(page, "playing");
  assert.equal(await boardText(owner), await boardText(guest));
  for (const page of [owner, owner, owner, guest]) await playPair(page);
  await interrupt?.(pages);
  await clearBoard(guest);
  await reach(guest, "won");
  await reach(owner, "lost");
  assert.deepEqual(visitors.errors, []);
}

if (!COMPILER && !Deno.env.get("CI")) {
  Deno.test.ignore("the executable (SKIPPED: LIANLIANKAN_COMPILER names no Deno to compile with)", () => {});
} else {
  hostTest("the executable hosts a duel that outlives SIGKILL", async (host, browser) => {
    assert.ok(COMPILER, "Under CI, LIANLIANKAN_COMPILER must name the Deno to compile with.");
    const [built, copy] = [host.scratch, host.folder].map((folder) => join(folder, "lianliankan"));
    const { success, stderr } = await new Deno.Command(Deno.execPath(), {
      args: ["task", "compile", "--compiler", COMPILER, "--output", built],
      cwd: ROOT,
    }).output();
    assert.ok(success, new TextDecoder().decode(stderr));
    Deno.copyFileSync(built, copy);
    Deno.removeSync(built);

    await host.start(copy);
    await playDuel(host, browser, async (pages) => {
      const boards = await Promise.all(pages.map(boardText));
      await host.kill();
      for (const page of pages) await page.getByText("Connection lost").waitFor();
      await host.start(copy);
      for (const page of pages) await page.getByText("Connection lost").waitFor({ state: "detached" });
      // What each sees of the other can only have come from the new process.
      await pages[0].locator(".rival", { hasText: "10 left" }).waitFor();
      await pages[1].locator(".rival", { hasText: /(?<!\d)6 left/ }).waitFor();
      assert.deepEqual(await Promise.all(pages.map(boardText)), boards);
    });
    assert.deepEqual([...Deno.readDirSync(host.folder)].map(({ name }) => name), ["lianliankan"]);
  });
}

hostTest("the bundle hosts a duel on this Deno with the executable's permissions", async (host, browser) => {
  const script = join(host.folder, "lianliankan.js");
  await bundleServer(script, await clientFiles());
  await host.start(
    Deno.execPath(),
    "run",
    ...runtimeFlags(Deno.build.os, parseInt(Deno.version.deno)),
    script,
  );
  await playDuel(host, browser);
});
