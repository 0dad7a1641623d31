// A lesson and a party, from their start to the download, with protocol players making up the numbers.
import assert from "node:assert/strict";
import { MISS_LOCK } from "../../../game/link/cards/answers.ts";
import { until } from "../../server/harness.ts";
import { miss, photoFiles, postDeck } from "../decks/decks.ts";
import { doubleClick } from "../gestures.ts";
import { button, clearBoard, phaseOf, playPair, reach, roomOf, tilesLeft } from "../play.ts";
import { skipCountdown } from "../rooms.ts";
import { shows } from "../screen.ts";
import { PHONE, siteTests } from "../site.ts";
import { toasted, toastsOf, visit } from "../visit.ts";

const CARDS = [["cat", "猫"], ["dog", "狗"], ["fish", "鱼"]];

const person = (page, name) => page.locator(".person", { hasText: name });
const inSheet = (page, name) => button(page.getByRole("dialog"), name);

async function download(page, name) {
  const [file] = await Promise.all([page.waitForEvent("download"), button(page, name).click()]);
  return await Deno.readFile(await file.path());
}

siteTests("a series", {
  async "a teacher leads a lesson from the start screen to the workbook"(site) {
    await site.server.post("/api/host/players", { names: "Mei\nTom\nNoor", group: "3B" });
    await postDeck(site, CARDS, "Animals of week 3");
    const teacher = await visit(site, "", site.hostPc);
    await button(teacher, "Decks").click();
    await teacher.getByText("Animals of week 3").click();
    await button(teacher, "Start a class with this deck").click();
    const id = await roomOf(teacher);
    const state = () => site.server.roomState(id);
    const join = (hello) => site.server.join({ room: id, ...hello });
    await until(() => state().series.rules.group === "3B");
    await button(teacher, "Options").click();
    await teacher.getByRole("combobox", { name: "Teams" }).selectOption("2");
    await inSheet(teacher, "3 rounds").click();
    await inSheet(teacher, "Remove Round 3").click();
    await inSheet(teacher, "Done").click();
    await inSheet(teacher, "2 rounds").waitFor();
    await inSheet(teacher, "Done").click();

    // One pupil taps her name on the list, and another's typed name is seen by the teacher alone.
    const mei = await visit(site, `#/room/${id}`, PHONE);
    await button(mei, "Mei").click();
    await shows(mei, ".own-name .who", "Mei");
    const tom = await join({ name: "Tom" });
    const rude = await join({ name: "Stinky" });
    await shows(mei, ".people", rude.member.name);
    assert.doesNotMatch(await mei.locator("main").textContent(), /Stinky/);
    await button(teacher, "Decline Stinky").click();
    await until(() => rude.member.proposed === null);
    await rude.do({ do: "rename", name: "Ben" });
    await button(teacher, "Approve Ben").click();
    await shows(mei, ".people", "Ben");
    assert.equal(await teacher.locator(".person").count(), 3);

    // Done keeps a name that was typed and not saved.
    await button(teacher, "Change Red team").click();
    await inSheet(teacher, "Rename").click();
    await teacher.keyboard.type("Tigers");
    await inSheet(teacher, "Done").click();
    await shows(mei, ".team", "Tigers");

    await button(teacher, "Start").click();
    await skipCountdown(site, id, [mei], [tom, rude]);
    await playPair(mei);
    await miss(mei);
    await doubleClick(button(teacher, "Pause"), () => reach(teacher, "paused"));
    await mei.reload();
    await reach(mei, "paused");
    await button(teacher, "Resume").click();
    await reach(mei, "playing");
    assert.equal(await tilesLeft(mei), 4);
    site.skip(MISS_LOCK);
    await clearBoard(mei);
    await reach(mei, "finished");
    await shows(mei, ".watched .finish", "Place 1 of 3");
    assert.doesNotMatch(await mei.locator("main").textContent(), /Tom|Ben/);
    await button(teacher, "Options").click();
    await teacher.getByRole("switch", { name: "Show everyone's place" }).click();
    await inSheet(teacher, "Done").click();
    await shows(mei, ".watched .rival", "Tom");

    const noor = await join({ name: "Noor" });
    await tom.drop();
    site.skip(21_000);
    for (const [name, status] of [["Mei", "finished"], ["Tom", "away"], ["Ben", "stuck"]]) {
      await person(teacher, name).and(teacher.locator(`[data-state=${status}]`)).waitFor();
    }
    await person(teacher, "Ben").click();
    await inSheet(teacher, "Remove Ben").click();
    await teacher.getByText("until you readmit them").waitFor();
    await inSheet(teacher, "Remove").click();
    await button(teacher, "Readmit Ben").click();
    await until(() => !state().series.gone[0].removed);
    await button(teacher, "End round").click();
    await button(teacher.getByRole("dialog"), "End round").click();
    await reach(mei, "standings");
    await shows(mei, ".points .own:has(.avatar)", /1Mei\+33/);
    await shows(mei, ".last-round .tally-line", "Accuracy 75%");

    // A readmitted pupil's page comes back in by itself.
    await button(teacher, "Console").click();
    await person(teacher, "Mei").click();
    await inSheet(teacher, "Remove Mei").click();
    await teacher.getByText("until you readmit them").waitFor();
    await inSheet(teacher, "Remove").click();
    await mei.getByText("If you are readmitted").waitFor();
    await inSheet(teacher, "Readmit Mei").click();
    await inSheet(teacher, "Done").click();
    await shows(mei, ".points .own:has(.avatar)", /Mei.*3/);

    // The second tap of a slow double tap falls on End round, and must not reach it.
    await teacher.evaluate(() =>
      document.styleSheets[0].insertRule(".button { animation-play-state: paused !important }")
    );
    await button(teacher, "Next round").click();
    await button(teacher, "End round").hover({ force: true });
    await teacher.mouse.down();
    await teacher.mouse.up();
    await button(teacher, "End round").evaluate((end) =>
      end.getAnimations().forEach((each) => each.finish())
    );
    await skipCountdown(site, id, [mei], [noor]);
    await playPair(mei);
    await button(teacher, "End round").click();
    await button(teacher.getByRole("dialog"), "End round").click();
    await reach(mei, "champion");
    await shows(mei, ".crowning .tally-line", "Accuracy 80%");
    assert.equal(await button(mei, "Download results").count(), 0);
    assert.equal(new TextDecoder().decode((await download(teacher, "Download results")).slice(0, 2)), "PK");
  },

  async "a teacher pastes the week's words without leaving the room, and sees who is yet to come"(site) {
    await site.server.post("/api/host/players", { names: "Mei\nTom", group: "3B" });
    const teacher = await visit(site, "#/room/new?kind=class", site.hostPc);
    const id = await roomOf(teacher);
    const decks = () => site.server.roomState(id).series.playlist.map(({ game }) => game.deck);
    await shows(teacher, ".crowd", "Not here yet: Mei, Tom");
    const pupil = await visit(site, `#/room/${id}`, PHONE);
    await button(pupil, "Mei").click();
    await shows(teacher, ".crowd", "Not here yet: Tom");
    assert.doesNotMatch((await toastsOf(teacher)).join(), /left/);

    await button(teacher, "Choose a deck").click();
    await inSheet(teacher, "New deck").click();
    await teacher.getByRole("textbox", { name: "Cards", exact: true }).fill(
      "Week 4\nrain 雨\nsnow 雪\nwind 风",
    );
    await button(teacher, "Back").click();
    await inSheet(teacher, "Times tables").click();
    await shows(pupil, ".playlist", "Times tables");
    const [ready] = decks();

    await button(teacher, "Choose a deck").click();
    await inSheet(teacher, "New deck").click();
    await button(teacher, "Save").click();
    await shows(pupil, ".playlist", "Week 4");
    await shows(pupil, ".how-to-play", "belong together");
    await reach(teacher, "lobby");
    assert.equal(new Set([ready, ...decks()]).size, 2);
  },

  async "a party's owner plays and steers it on one phone, from the start screen to the workbook"(site) {
    const owner = await visit(site, "", PHONE);
    await button(owner, "Play together").click();
    await button(owner, "Party").click();
    const id = await roomOf(owner);
    const state = () => site.server.roomState(id);
    const guest = await site.server.join({ room: id, name: "Gran" });
    await person(owner, "Gran").click();
    await owner.getByRole("combobox", { name: "Handicap" }).selectOption({ index: 3 });
    await inSheet(owner, "Done").click();
    await button(owner, "Options").click();
    await owner.getByRole("combobox", { name: "Closing countdown" }).selectOption({ label: "15 s" });
    await inSheet(owner, "Done").click();

    // The last round gets a photo, and Start waits for it.
    const upload = Promise.withResolvers();
    await owner.route("**/photo", (route) => upload.promise.then(() => route.continue()));
    await button(owner, "Rounds").click();
    await inSheet(owner, "Change 5").click();
    await owner.getByRole("radio", { name: "Picture" }).click();
    await owner.setInputFiles("dialog input[type=file]", await photoFiles(owner, 1));
    await button(owner, "Use this photo").click();
    await inSheet(owner, "Done").click();
    await inSheet(owner, "Change 5").waitFor();
    await inSheet(owner, "Done").click();
    assert.ok(await button(owner, "Start").isDisabled());
    upload.resolve();
    await button(owner, "Start").click();
    await skipCountdown(site, id, [owner], [guest]);
    assert.equal(state().series.playlist.findIndex(({ game }) => game.picture.startsWith("room:")), 4);
    await shows(owner, ".standings", "Gran");
    assert.equal(await owner.locator(".handicap").count(), 0);
    await button(owner, "Pause").click();
    await reach(owner, "paused");
    await button(owner, "Resume").click();
    await button(owner, "Console").click();
    await shows(owner, "dialog .handicap", `${guest.member.handicap}%`);
    await inSheet(owner, "Add 30 s").click();
    await toasted(owner, "30 s more for everyone");
    await inSheet(owner, "Done").click();
    site.skip(0);
    await until(() => guest.now >= guest.match.startsAt);
    while (guest.round.status === "playing") guest.move();
    await shows(owner, ".caption", "the countdown is on");
    await playPair(owner);
    assert.equal(await phaseOf(owner), "playing");
    site.skip(15_000);
    await shows(owner, ".last-round", /Gran wins.*2 \/ 2/);

    // The next round starts by itself. The owner skips it, and then ends the evening.
    site.skip(state().series.nextAt - site.server.inner.rooms.clock.now() + 1);
    await skipCountdown(site, id, [owner]);
    await button(owner, "Console").click();
    await inSheet(owner, "Skip round 2").click();
    await inSheet(owner, "Skip it").click();
    await inSheet(owner, "Finish early").click();
    await inSheet(owner, "Name the champion").click();
    await shows(owner, "[data-phase=champion] h2", "Champion: Gran");
    assert.equal(state().series.played.length, 1);
    assert.ok((await download(owner, "Download results")).length > 0);
    await button(owner, "Play again").click();
    await reach(owner, "lobby");
  },
});
