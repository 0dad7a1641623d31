// A lesson in which devices are not pupils: swapped tablets, a wrong tap, a change of phone and a latecomer.
import assert from "node:assert/strict";
import { until } from "../../server/harness.ts";
import { button, playPair, reach, roomOf, tilesLeft } from "../play.ts";
import { skipCountdown } from "../rooms.ts";
import { shows } from "../screen.ts";
import { PHONE, siteTests } from "../site.ts";
import { visit } from "../visit.ts";

const inSheet = (page, name) => button(page.getByRole("dialog"), name);
const stored = (page, name) =>
  page.evaluate((name) => JSON.parse(localStorage.getItem(`lianliankan.${name}`))?.data, name);

async function isPlayer(page, name) {
  await page.waitForFunction(
    (name) => JSON.parse(localStorage.getItem("lianliankan.players"))?.data[0].name === name,
    name,
  );
}

siteTests("a seat in a class", {
  async "each pupil has one row with their own points, whichever device they hold"(site) {
    const list = { names: "Mei\nTom\nNoor\nSam\nZoe", group: "3B" };
    const { added } = (await site.server.post("/api/host/players", list)).body;
    const teacher = await visit(site, "#/room/new?kind=class", site.hostPc);
    const lastWeek = await roomOf(teacher);
    const [one, two] = await Promise.all([0, 1].map(() => visit(site, `#/room/${lastWeek}`, PHONE)));
    for (const [tablet, name] of [[one, "Mei"], [two, "Tom"]]) {
      await button(tablet, name).click();
      await isPlayer(tablet, name);
    }

    // Next week the class has another name, and Tom has Mei's tablet. Mei has his, and taps Noor by mistake.
    for (const { id } of added) await site.server.call("PATCH", `/api/host/players/${id}`, { group: "4B" });
    await teacher.goto(`${site.server.origin}/#/together`);
    await button(teacher, "Class").click();
    const id = await roomOf(teacher);
    const state = () => site.server.roomState(id);
    const [tom, mei] = [one, two];
    for (const [tablet, last] of [[tom, "Mei"], [mei, "Tom"]]) {
      await tablet.goto(`${site.origin}/#/room/${id}`);
      await shows(tablet, "h1", state().code);
      await shows(tablet, ".own-name .primary", last);
    }
    await button(tom, "Tom").click();
    await button(mei, "Noor").click();
    await isPlayer(tom, "Tom");
    await button(teacher, "Start").click();
    await skipCountdown(site, id, [tom, mei]);
    for (const pupil of [tom, tom, mei]) await playPair(pupil);

    // The real Noor is late. The teacher is asked, and then says who the other seat is.
    const noor = await visit(site, `#/room/${id}`, PHONE);
    await reach(noor, "playing");
    await button(noor, "Tap your name").click();
    await inSheet(noor, "Noor").click();
    const wrong = state().members.find(({ name }) => name === "Noor").id;
    await button(teacher, "The other seat is someone else").click();
    await isPlayer(noor, "Noor");
    const unnamed = state().members.find(({ id }) => id === wrong).name;
    await teacher.locator(".person", { hasText: unnamed }).click();
    await teacher.getByRole("combobox", { name: "Who is this?" }).selectOption("Mei");
    await inSheet(teacher, "Done").click();
    await isPlayer(mei, "Mei");

    // Tom's tablet dies, and he carries on with his board on a phone.
    const left = await tilesLeft(tom);
    await tom.close();
    await until(() => state().members.find(({ name }) => name === "Tom").away !== null);
    const phone = await visit(site, `#/room/${id}`, PHONE);
    await button(phone, "Tap your name").click();
    await inSheet(phone, "Tom").click();
    await isPlayer(phone, "Tom");
    assert.equal(await tilesLeft(phone), left);
    await playPair(phone);
    await button(teacher, "End round").click();
    await button(teacher.getByRole("dialog"), "End round").click();
    await reach(mei, "standings");
    await button(teacher, "Console").click();
    await inSheet(teacher, "Finish early").click();
    await inSheet(teacher, "Name the champion").click();
    await reach(mei, "champion");
    const rows = state().series.contestants.map(({ name, points }) => `${name} ${points}`);
    assert.deepEqual(rows, ["Tom 3", "Mei 2", "Noor 0"]);
    const players = await stored(mei, "players");
    const slots = ["Mei", "Noor"].map((name) => players.find((player) => player.name === name).slot);
    const histories = await Promise.all(slots.map((slot) => stored(mei, `history@${slot}`)));
    assert.deepEqual(histories.map((history) => history?.recent.length ?? 0), [1, 0]);

    // The latecomer was Zoe after all. A typed name that another row has is asked about, as a chosen one is.
    await button(teacher, "Class report").click();
    await inSheet(teacher, "Correct a name").click();
    await teacher.getByRole("combobox", { name: "Row" }).selectOption({ label: "Noor" });
    await teacher.getByRole("dialog").getByRole("textbox").fill("tom");
    await inSheet(teacher, "Save").click();
    await shows(teacher, ".note", "Another seat has the name Tom");
    assert.equal(await inSheet(teacher, "Save").count(), 0);
    await teacher.getByRole("combobox", { name: "Who is this?" }).selectOption("Zoe");
    await shows(teacher, ".report", "Zoe");
    await isPlayer(noor, "Zoe");

    // The next lesson is in the same room, and Tom has Mei's tablet.
    await teacher.keyboard.press("Escape");
    await button(teacher, "Play again").click();
    await shows(mei, ".own-name .primary", "Mei");
    await shows(teacher, ".person", "not tapped yet");
    await button(mei, "Tom").click();
    await isPlayer(mei, "Tom");
    await button(phone, "Mei").click();
    await isPlayer(phone, "Mei");
    await button(teacher, "Start").click();
    await reach(teacher, "watching");
    await shows(teacher, ".person", /Zoe.*not tapped yet/);
  },

  async "a class that is handed over reaches the teacher's open lobby"(site) {
    await site.server.post("/api/host/players", { names: "Ida", group: "4C" });
    const teacher = await visit(site, "#/players");
    await button(teacher, "New player").click();
    await teacher.getByRole("textbox", { name: "Nickname" }).fill("Ms Wu");
    await teacher.getByRole("textbox", { name: "PIN" }).fill("2468");
    await button(teacher, "Save").click();
    await button(teacher, "Play together").click();
    await button(teacher, "Class").click();
    await shows(teacher, ".plan", "Paste your pupils' names");
    const [{ id }] = site.server.inner.stores.players.named("Ms Wu");
    await site.server.call("PATCH", `/api/host/players/${id}`, { teaches: ["4C"] });
    await shows(teacher, ".crowd", "Not here yet: Ida");
  },

  async "a name with a PIN asks for it, and a class without a list is offered the name with one tap"(site) {
    const { added } = (await site.server.post("/api/host/players", { names: "Ida", group: "4C" })).body;
    await site.server.call("PATCH", `/api/host/players/${added[0].id}`, { pin: "2468" });
    const host = await site.server.join({ series: { kind: "class" }, hostKey: site.server.hostKey });
    await host.do({ do: "rules", changes: { group: "4C" } });
    const pupil = await visit(site, `#/room/${host.room.id}`, PHONE);
    await button(pupil, "Ida").click();
    await pupil.getByRole("dialog").getByLabel("PIN").fill("2468");
    await shows(pupil, ".own-name .who", "Ida");

    const supply = await visit(site, "#/room/new?kind=class");
    await shows(supply, ".plan", "Paste your pupils' names");
    const id = await roomOf(supply);
    await pupil.goto(`${site.origin}/#/room/${id}`);
    await shows(pupil, ".own-name .primary", "Ida");
    assert.ok(site.server.roomState(id).members.every(({ proposed }) => !proposed));
    await button(pupil, "Ida").click();
    await button(supply, "Approve Ida").click();
    await shows(pupil, ".own-name .who", "Ida");

    await button(supply, "Options").click();
    await supply.getByText("Lock the room to newcomers").click();
    await inSheet(supply, "Done").click();
    await until(() => site.server.roomState(id).series.rules.locked);
    await supply.getByRole("link", { name: "Big screen" }).click();
    await until(() => site.server.roomState(id).members.some(({ role }) => role === "screen"));
  },
});
