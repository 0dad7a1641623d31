// The page comes in parts that can be asked for again, solo play outlives the host, and files are kept for good.
import assert from "node:assert/strict";
import { until } from "../../server/waiting.ts";
import { en, zhHans } from "../../static/wording.ts";
import { button, playPair, reach, tilesLeft } from "../play.ts";
import { skipCountdown } from "../rooms.ts";
import { PHONE, siteTests } from "../site.ts";

const goTo = (page, hash) => page.evaluate((hash) => location.hash = hash, hash);

/** The names of the files that the page asks for, without their hashes. */
function noteFiles(page, names) {
  page.on("request", (request) => {
    const name = /\/assets\/(.+)-\w+(\.\w+)$/.exec(request.url());
    if (name) names.push(name[1] + name[2]);
  });
}

/** Until the page is reloaded the host has none of its files, as after an upgrade. */
async function loseFiles(page) {
  let isReloaded = false;
  page.on("request", (request) => isReloaded ||= request.isNavigationRequest());
  await page.route("**/assets/**", (route) => isReloaded ? route.continue() : route.fulfill({ status: 404 }));
}

siteTests("the parts of the page", {
  async "a screen waits for its part, and speaks the language that was chosen before it came"(site) {
    const page = await site.open("#/settings");
    await page.getByLabel(en.language).selectOption("zh-Hans");
    await page.getByLabel(zhHans.language).waitFor();
    const part = Promise.withResolvers();
    await page.route("**/rooms-*.js", async (route) => (await part.promise, route.continue()));
    await goTo(page, "#/room/new");
    await page.getByRole("heading", { name: zhHans.loading }).waitFor();
    part.resolve();
    await button(page, zhHans.ready).waitFor();
  },

  async "a pupil fetches neither the rest of solo play nor the teacher's screens, even to change names"(
    site,
  ) {
    const { id } = (await site.server.join({ series: { kind: "class" } })).room;
    const files = [];
    const pupil = await site.open(`#/room/${id}`, { prepare: (page) => noteFiles(page, files) });
    await button(pupil, en.changeName).click();
    await pupil.getByRole("dialog", { name: en.changeName }).waitFor();
    const scripts = files.filter((name) => name.endsWith(".js") && name !== "chunk.js");
    assert.deepEqual(scripts.sort(), ["app.js", "en.js", "extras.js", "rooms.js"]);
  },

  async "the rest of solo play is fetched once the first game is under way, and then needs no host"(site) {
    const files = [];
    const prepare = async (page) => {
      noteFiles(page, files);
      await page.clock.install();
    };
    const page = await site.open("", { prepare, reducedMotion: "reduce" });
    await button(page, "Solo").click();
    await playPair(page);
    await page.clock.fastForward(10_000);
    await playPair(page);
    assert.deepEqual(files.filter((name) => name.endsWith(".js")), ["app.js", "chunk.js", "en.js"]);

    await page.evaluate(() => performance.mark = (name) => globalThis.marked = name);
    for (let pairs = 0; pairs < 3; pairs++) await playPair(page);
    await page.clock.fastForward(1000);
    await until(() => files.includes("solo.js"));
    await page.waitForFunction(() => globalThis.marked === "solo-fetched");
    await page.context().setOffline(true);
    for (
      const [hash, selector] of [
        ["#/journey", "[data-stars]"],
        ["#/journey/1", ".board canvas"],
        ["#/campaign", "[data-stars]"],
        ["#/link?layout=%23%23%23%23&kinds=2&seed=7", ".board canvas"],
        ["#/quick", ".tier"],
        ["#/slide?size=3&seed=7", ".board canvas"],
        ["#/players", `text=${en.newPlayer}`],
        ["#/help", ".gift-help"],
      ]
    ) {
      await goTo(page, hash);
      await page.waitForSelector(selector);
    }
    assert.equal(await page.getByText(en.partMissing).count(), 0);
  },

  async "a part that doesn't arrive is asked for again, and the game outlasts that"(site) {
    const page = await site.open("#/link?level=1&seed=7", { ...PHONE, reducedMotion: "reduce" });
    await playPair(page);
    await page.context().setOffline(true);
    await page.keyboard.press("?");
    const notice = page.getByRole("dialog", { name: en.partMissing });
    await button(notice, en.tryAgain).click();
    await notice.getByText(en.refusals["no-host"]).waitFor();

    await page.context().setOffline(false);
    await Promise.all([page.waitForEvent("load"), button(notice, en.tryAgain).click()]);
    await button(page, en.resume).click();
    assert.equal(await tilesLeft(page), 22);
    await page.keyboard.press("?");
    await page.getByText(en.linkRule).waitFor();
  },

  async "no phase is shown until its screen is there, board and all"(site) {
    async function prepare(page) {
      // The boards come last.
      await page.route("**/extras-*.js", (route) => setTimeout(() => route.continue(), 400));
      await page.addInitScript(() =>
        new MutationObserver(() => {
          const phase = document.querySelector("main[data-phase]")?.dataset.phase;
          if (phase) globalThis.first ??= [phase, Boolean(document.querySelector("[role=gridcell]"))];
        }).observe(document, { subtree: true, childList: true, attributes: true })
      );
    }
    for (const hash of ["#/link?deck=animals-en&seed=7", "#/journey/30"]) {
      const page = await site.open(hash, { prepare, reducedMotion: "reduce" });
      await page.waitForSelector("[role=gridcell]", { state: "attached" });
      assert.deepEqual(await page.evaluate(() => globalThis.first), ["playing", true], hash);
      await page.close();
    }

    const teacher = await site.server.join({ series: { kind: "class", game: { deck: "animals-en" } } });
    const { id } = teacher.room;
    const pupil = await site.open(`#/room/${id}`, { reducedMotion: "reduce" });
    await reach(pupil, "lobby");
    assert.equal(await teacher.do({ do: "start" }), null);
    await skipCountdown(site, id, [pupil]);
    await prepare(pupil);
    await pupil.reload();
    await pupil.waitForSelector("[role=gridcell]", { state: "attached" });
    assert.deepEqual(await pupil.evaluate(() => globalThis.first), ["playing", true]);
  },

  async "a game whose board doesn't arrive waits with no clock running"(site) {
    const prepare = (page) => page.route("**/extras-*.js", (route) => route.abort(), { times: 1 });
    const page = await site.open("#/slide?size=3&seed=7", { ...PHONE, prepare });
    await page.getByRole("heading", { name: en.partMissing }).waitFor();
    assert.equal(await page.locator(".clock").count(), 0);
    await button(page, en.tryAgain).click();
    await page.waitForSelector(".board canvas");
  },

  async "a tab that outlived its files reloads, for a screen and for a language"(site) {
    const page = await site.open("#/settings");
    await loseFiles(page);
    await goTo(page, "#/about");
    await button(page, en.tryAgain).click();
    await button(page, en.licences).waitFor();

    await goTo(page, "#/settings");
    await loseFiles(page);
    await page.getByLabel(en.language).selectOption("zh-Hans");
    await page.getByLabel(zhHans.language).waitFor();
  },

  async "a second visit asks the host for the page alone"(site) {
    const page = await site.open("#/settings");
    await page.getByRole("radio", { name: en.themes.mahjong }).check();
    const devtools = await page.context().newCDPSession(page);
    await devtools.send("Network.enable");
    async function visitAll(seed) {
      const sent = [];
      const urls = new Map();
      devtools.on("Network.requestWillBeSent", ({ requestId, request }) => urls.set(requestId, request.url));
      // Only an answer that came over the network has this event.
      devtools.on("Network.responseReceivedExtraInfo", ({ requestId }) => sent.push(requestId));
      await page.goto("about:blank");
      await page.goto(`${site.origin}/#/about`);
      await button(page, en.licences).click();
      await page.getByText("Third-party notices").waitFor();
      await goTo(page, `#/slide?size=3&seed=${seed}&scene=koi_pond`);
      await button(page, en.items.hint).click();
      await page.waitForSelector("[data-hint]");
      return sent.map((id) => urls.get(id) ?? "").filter((url) => url.startsWith(site.origin))
        .map((url) => new URL(url).pathname).filter((path) => !path.startsWith("/api/"));
    }
    const first = (await visitAll(7)).join();
    for (const name of ["solo", "notices", "solver", "koi_pond"]) assert.ok(first.includes(name), name);
    assert.deepEqual(await visitAll(8), ["/"]);
  },
});
