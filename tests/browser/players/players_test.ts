// Players in real browsers: on a shared tablet, on a second device, offline, and after the host's address changes.
import assert from "node:assert/strict";
import { LIMITS } from "../../../game/core/limits.ts";
import { COUNTDOWN } from "../../../game/room/opening.ts";
import { newSecret, until } from "../../server/harness.ts";
import { newPlayer } from "../../server/players/profiles.ts";
import { submission } from "../../server/records/runs.ts";
import { en as t } from "../../static/wording.ts";
import { boardText, button, playPair, reach } from "../play.ts";
import { joinRival, startMatch } from "../rooms.ts";
import { scanQrCode, sees, shows } from "../screen.ts";
import { PHONE, siteTests } from "../site.ts";
import { saveWhere } from "../solo.ts";
import { store, stored } from "../storage.ts";

const progress = (stars, daysTried = []) => ({ stars, bests: {}, daysTried, records: [] });
const show = (page, hash) => page.evaluate((hash) => location.hash = hash, hash);
const playersOn = (site) => site.server.inner.stores.players.list();

async function starsOf(page) {
  await show(page, "#/campaign");
  await page.waitForSelector("[data-stars]");
  return page.$$eval("[data-stars]", (all) => all.slice(0, 3).map(({ dataset }) => dataset.stars).join(""));
}

/** A value of the player who was chosen last. */
async function own(page, name) {
  const [{ slot }] = await stored(page, "players");
  return stored(page, slot ? `${name}@${slot}` : name);
}

async function choose(page, name) {
  await show(page, "#/players");
  await button(page, name).click();
}

/** Only ever shown, never contacted. */
let address = "192.0.2.10";

siteTests("players", {
  async "a browser from before players becomes its first, who merges with a second device and shares a tablet"(
    site,
  ) {
    const game = (seed) => ({ ...saveWhere(({ at }) => at > 2000, { seed }).save, parked: true });
    const slide = saveWhere(({ at }) => at > 2000, { setup: { puzzle: "slide", size: 3 } }).save;
    const photoGame = { ...slide, picture: "own:photo", parked: true };
    const kept = {
      preferences: { name: "Mei" },
      progress: progress([3, 1], ["2026-01-01"]),
      saves: [game(1), photoGame],
      "waiting-records": [submission({ name: "Mei" })],
      // A value whose code this page never loads.
      "later": [7],
      "huge": ["x".repeat(LIMITS.playerValue)],
      "synced": { later: { covers: [], inbox: [] }, huge: { covers: [], inbox: [] } },
    };
    const tablet = await site.open("", { ...PHONE, prepare: (page) => store(page, kept) });
    const [mei] = await until(() => playersOn(site).length > 0 && playersOn(site));
    const { playerValues, records } = site.server.inner.stores;
    await until(async () => (await playerValues.read(mei.id, "later")).length > 0);
    await until(async () => (await records.bests("link-1", [])).top[0]?.player === mei.id);
    await sees(tablet, t.someStayHere);

    const guest = { progress: progress([1, 2, 1], ["2026-01-02"]), saves: [game(2)] };
    const phone = await site.open("", { ...PHONE, prepare: (page) => store(page, guest) });
    await choose(phone, "Mei");
    await sees(phone, t.guestStars(4));
    await button(phone, t.yesMine).click();
    await button(phone, t.solo).waitFor();
    assert.equal(await starsOf(phone), "321");
    await until(async () => await starsOf(tablet) === "321");
    for (const page of [phone, tablet]) {
      assert.deepEqual((await own(page, "progress")).daysTried, ["2026-01-02", "2026-01-01"]);
      await until(async () => (await own(page, "saves")).length === 3);
    }
    assert.deepEqual((await own(phone, "synced")).later.inbox, [`{"v":1,"data":[7]}`]);
    await show(phone, "#/");
    await button(phone, "Saved games").click();
    await button(phone.getByRole("dialog"), `${t.continueGame}.*3×3`).click();
    await sees(phone, t.photoElsewhere);

    await choose(tablet, t.newPlayer);
    await tablet.getByRole("textbox", { name: t.nickname }).fill("ＭＥＩ");
    await button(tablet, t.save).click();
    await sees(tablet, t.nameIsTaken);
    await tablet.getByRole("textbox", { name: t.nickname }).fill("Bo");
    await tablet.getByRole("textbox", { name: t.pinLabel }).fill("2468");
    await tablet.getByRole("radio", { name: "Fox" }).check();
    await button(tablet, t.save).click();
    await button(tablet, `Who's playing\\? Bo`).waitFor();
    assert.equal(await starsOf(tablet), "000");

    await tablet.context().setOffline(true);
    await choose(tablet, "Mei");
    await button(tablet, t.solo).waitFor();
    assert.equal(await starsOf(tablet), "321");
    await choose(tablet, "Bo");
    await tablet.getByRole("textbox", { name: t.pinLabel }).fill("1111");
    await sees(tablet, t.playerRefusals["wrong-pin"]);
    await tablet.getByRole("textbox", { name: t.pinLabel }).fill("2468");
    await button(tablet, t.solo).waitFor();
    await tablet.context().setOffline(false);
    await button(tablet, t.playTogether).click();
    await button(tablet, t.createRoom).click();
    await reach(tablet, "lobby");
    const [{ state }] = site.server.inner.rooms.registry.rooms.values();
    assert.deepEqual(state.members.map(({ name, avatar }) => [name, avatar]), [["Bo", 1]]);
    await button(tablet, t.changeName).click();
    await tablet.getByRole("textbox", { name: t.nickname }).fill("Gran");
    await button(tablet, t.save).click();
    await until(() => site.server.roomState(state.id).members[0].name === "Gran");
    assert.deepEqual((await stored(tablet, "players")).map(({ name }) => name), ["Bo", "Mei"]);
    assert.deepEqual(playersOn(site).map(({ name }) => name).sort(), ["Bo", "Mei"]);

    await site.server.call("DELETE", `/api/host/players/${mei.id}`);
    await show(phone, "#/help");
    await phone.getByText(t.playerRefusals["player-deleted"]).first().waitFor({ state: "attached" });
    assert.equal(await starsOf(phone), "000");
    assert.doesNotMatch(await phone.evaluate(() => JSON.stringify(localStorage)), /Mei|2026-01/);
  },

  async "a pupil types her name, is approved by her teacher, and changes her PIN with the old one"(site) {
    const { server } = site;
    const { added: [mia] } = (await server.post("/api/host/players", { names: "Mia Li", group: "3B" })).body;
    const teacher = await site.open("#/players");
    await button(teacher, t.newPlayer).click();
    await teacher.getByRole("textbox", { name: t.nickname }).fill("Ms Wu");
    await teacher.getByRole("textbox", { name: t.pinLabel }).fill("2468");
    await button(teacher, t.save).click();
    await button(teacher, t.solo).waitFor();
    const { id } = playersOn(site).find(({ name }) => name === "Ms Wu");
    await server.call("PATCH", `/api/host/players/${id}`, { teaches: ["3B"] });
    await teacher.clock.install();
    await show(teacher, "#/help");

    const phone = await site.open("#/players", {
      ...PHONE,
      prepare: (page) => store(page, { progress: progress([2]) }),
    });
    await button(phone, "Ms Wu").waitFor();
    assert.equal(await button(phone, "Mia").count(), 0);
    await phone.route("**/api/players?*", (route) => route.abort());
    await phone.getByRole("textbox", { name: t.findYourName }).fill("mia l");
    await sees(phone, t.onlyLocalPlayers);
    assert.equal(await phone.getByText(t.noNameFound).count(), 0);
    await phone.unroute("**/api/players?*");
    await phone.getByRole("textbox", { name: t.findYourName }).fill("mia li");
    await button(phone, "Mia Li").click();
    await button(phone, `${t.notMine}$`).click();
    await button(phone, t.solo).waitFor();
    assert.equal(await starsOf(phone), "000");

    await choose(phone, t.editMe);
    await sees(phone, t.tappedNote);
    await button(phone, t.askTheHost).click();
    await phone.locator(".approval-code").waitFor();
    await until(
      async () => (await teacher.clock.fastForward(3000), await button(teacher, t.seeWho).isVisible()),
    );
    await button(teacher, t.seeWho).click();
    await button(teacher, t.allowDevice).click();
    await phone.getByRole("textbox", { name: t.optionalPin }).fill("1234");
    await button(phone, t.save).click();
    await until(() => server.inner.stores.players.get(mia.id).pin);

    await button(phone, t.editMe).click();
    await button(phone, t.removePin).click();
    await sees(phone, t.typeOldPin);
    await phone.getByRole("textbox", { name: t.pinLabel }).fill("1234");
    await until(() => server.inner.stores.players.get(mia.id).pin === null);
  },

  async "a guest who has only led a party is asked whose its results are, also on the host's PC"(site) {
    await newPlayer(site.server, "Ann");
    const leader = await site.server.join({
      name: "Leader",
      series: { kind: "party", rounds: 1, game: { level: 1 } },
    });
    await site.server.join({ room: leader.room.id, name: "Other" });
    await leader.do({ do: "next", round: leader.room.series.round });
    site.skip(COUNTDOWN);
    await leader.score();
    await leader.do({ do: "end-round", match: leader.room.match.number });
    await until(async () => (await site.server.get("/api/series")).body.series.length > 0);

    const pc = await site.open("#/players", site.hostPc);
    await button(pc, "Ann").click();
    await button(pc, "Who's playing\\? Ann").waitFor();

    const identity = { token: leader.hello.token, device: newSecret() };
    const phone = await site.open("#/players", { prepare: (page) => store(page, { identity }) });
    await button(phone, "Ann").click();
    await sees(phone, t.guestResults);
    await button(phone, `${t.notMine}$`).click();
    await until(() => site.server.inner.stores.players.withToken(leader.hello.token)?.isGuest);
  },

  async "a PIN waits for the host, who can approve in the very browser that asks"(site) {
    const ann = await newPlayer(site.server, "Ann");
    await site.server.call("PATCH", `/api/host/players/${ann.id}`, { pin: "2468" });
    const pc = await site.open("#/players", site.hostPc);
    await button(pc, "Ann").waitFor();
    await pc.route("**/devices", (route) => route.abort(), { times: 1 });
    await button(pc, "Ann").click();
    await shows(pc, ".toast", t.pinNeedsHost);
    await button(pc, "Ann").click();
    await button(pc, "Forgot it").click();
    await button(pc.getByRole("dialog"), t.seeWho).click();
    await button(pc, t.allowDevice).click();
    await button(pc, "Who's playing\\? Ann").waitFor();
  },

  async "a tablet that stays on the list follows a rename and a delete, and a guest can be taken off it"(
    site,
  ) {
    const ann = await newPlayer(site.server, "Ann");
    const tablet = await site.open("#/players", {
      prepare: (page) => Promise.all([store(page, { progress: progress([2]) }), page.clock.install()]),
    });
    await button(tablet, "Ann").click();
    await button(tablet, `${t.notMine}$`).click();
    await button(tablet, t.solo).waitFor();
    const guest = await until(() => playersOn(site).find(({ isGuest }) => isGuest));
    await choose(tablet, guest.name);
    await button(tablet, t.solo).waitFor();
    await choose(tablet, t.editMe);
    await button(tablet, t.forgetMeHere).click();
    const here = tablet.getByRole("region", { name: t.onThisDevice });
    await button(here, guest.name).waitFor({ state: "detached" });
    assert.equal(playersOn(site).length, 2);

    await site.server.call("PATCH", `/api/host/players/${ann.id}`, { name: "Zoe" });
    await tablet.getByRole("textbox", { name: t.findYourName }).fill("Zoe");
    await button(tablet, "Zoe").waitFor();
    await tablet.clock.fastForward(20_000);
    await button(here, "Zoe").waitFor();

    // With the clock stopped, the list's next turn never comes.
    await tablet.clock.pauseAt(await tablet.evaluate(() => Date.now() + 2000));
    await tablet.getByRole("textbox", { name: t.findYourName }).fill("");
    await site.server.call("DELETE", `/api/host/players/${ann.id}`);
    await tablet.evaluate(() => dispatchEvent(new Event("online")));
    await until(async () => (await tablet.clock.runFor(10), await button(tablet, "Zoe").count() === 0));
  },

  async "a stranded guest gets their seat back, and the owner's needs the host"(site) {
    const { page: old, rival, id, state } = await joinRival(site, {}, PHONE);
    await old.clock.install();
    await startMatch(site, id, [old], [rival]);
    await playPair(old);
    await until(() => state().match.entrants[1].pairs === 1);
    const [board, { name }] = [await boardText(old), state().members[1]];
    await site.server.get("/api/info");

    await site.server.halt();
    [address, site.server.port] = ["192.0.2.11", 0];
    await site.server.start();
    await until(
      async () => (await old.clock.fastForward(3000), await old.getByText(t.scanAgain).isVisible()),
    );
    await old.close();

    const { port } = site.server;
    const tv = await site.open(`#/room/${id}/screen`, site.hostPc);
    await tv.getByText(t.addressChanged).waitFor();
    assert.equal(await scanQrCode(tv), `http://${address}:${port}/#/room/${id}`);

    const scan = () => site.open(`#/room/${id}`, { ...PHONE, origin: `http://game.test:${port}` });
    const phone = await scan();
    await button(phone, name).click();
    await reach(phone, "playing");
    assert.equal(await boardText(phone), board);

    const owners = await scan();
    await button(owners, "Owner").click();
    await button(owners, t.askTheHost).click();
    const code = await owners.locator(".approval-code").textContent();
    await button(tv, t.seeWho).click();
    await tv.getByRole("group", { name: "Owner" }).getByText(code).waitFor();
    assert.notEqual(state().members[0].away, null);
    await button(tv, t.allowDevice).click();
    await reach(owners, "playing");
    assert.deepEqual(state().members.map(({ away }) => away), [null, null, null]);
  },

  async "a guest makes her class in a lobby, finds it under Teacher, renames it and starts its lesson"(site) {
    const { rooms } = site.server.inner.rooms.registry;
    const hasLesson = (group, pupils) =>
      until(() =>
        [...rooms.values()].some(({ state: { series } }) =>
          series.rules.group === group && series.pupils?.map(({ name }) => name).join() === pupils
        )
      );
    await site.server.post("/api/host/players", { names: "Zoe", group: t.classUsualGroup });
    const page = await site.open("#/room/new?kind=class");
    await button(page, t.classPaste).click();
    await page.getByLabel(t.teacherName).fill("Ms Li");
    await page.getByLabel(t.teacherPin).fill("1234");
    await page.getByRole("textbox", { name: t.classNames }).fill("Mei\nTom");
    await button(page, t.classAdd(2)).click();
    await hasLesson(`${t.classUsualGroup} · Ms Li`, "Mei,Tom");

    const tab = await page.context().newPage();
    await tab.goto(site.origin);
    await button(tab, t.teacher).click();
    await button(tab, t.classOpen).click();
    await button(tab, t.rosterEdit("Tom")).click();
    await button(tab, t.deletePlayers).last().click();
    await tab.getByRole("dialog", { name: t.deletePlayersTitle(1) })
      .getByRole("button", { name: t.deletePlayers }).click();
    await button(tab, t.classRename).click();
    await tab.getByLabel(t.classNameLabel).fill("3B");
    await button(tab, t.save).click();
    await hasLesson("3B", "Mei");
    await shows(tab, "h1", "3B");
    await site.server.post("/api/host/players", { names: "Bo", group: "4A" });
    const li = playersOn(site).find(({ name }) => name === "Ms Li");
    await site.server.call("PATCH", `/api/host/players/${li.id}`, { teaches: ["3B", "4A"] });
    await show(tab, "#/classes?group=4A");
    await shows(tab, "h1", "4A");
    await button(tab, t.classLesson).click();
    await hasLesson("4A", "Bo");
  },
}, { addresses: () => [{ adapter: "Wi-Fi", address }] });
