// Making a deck in a real browser: from the clipboard, from files and from photos, without ever losing it.
import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import writeExcelFile from "write-excel-file/node";
import { en } from "../../static/wording.ts";
import { sees } from "../screen.ts";
import { SCREENS, siteTests } from "../site.ts";

const button = (page, name) => page.getByRole("button", { name, exact: true });
const field = (page, name) => page.getByRole("textbox", { name, exact: true });
const file = (name, content) => ({
  name,
  mimeType: "application/octet-stream",
  buffer: Buffer.from(content),
});
const texts = ({ cards }) => cards.map(({ front, back }) => [front.text, back?.text]);

async function choose(page, ...files) {
  await page.locator("input[type=file]").setInputFiles(files);
}

/** Resolves with the deck as the host has it. */
async function save(site, page, name = en.save) {
  await button(page, name).click();
  await button(page, en.play).waitFor();
  return (await site.server.get(`/api/decks/${page.url().split("#/decks/")[1]}`)).body;
}

siteTests("making a deck", {
  async "a typed list outlasts Back, a reload, a lost answer and another's edit"(site) {
    const page = await site.open("#/decks", { viewport: SCREENS.phone });
    await button(page, en.newDeck).click();
    await field(page, "Cards").fill("Pets\ncat 猫\n<b>dog</b> 狗\ncat 猫\nbird");
    await page.getByText("Left out: 1 repeated, 1 without a back, 1 title.").waitFor();
    await field(page, "Back 5").fill("鸟");
    await page.goBack();
    await button(page, en.newDeck).click();
    await page.reload();
    await button(page, en.swapSides).click();

    await page.route("**/api/decks/*", async (route) => {
      const { pathname } = new URL(route.request().url());
      const { authorization } = route.request().headers();
      const sent = await fetch(site.server.origin + pathname, {
        method: "PUT",
        headers: { authorization },
        body: route.request().postData(),
      });
      await sent.body.cancel();
      await route.abort();
    }, { times: 1 });
    await button(page, en.save).click();
    await page.getByText(en.draftIsSafe).waitFor();
    const deck = await save(site, page);
    assert.deepEqual([deck.name, deck.version, deck.languages.front], ["Pets", 1, "zh"]);
    assert.deepEqual(texts(deck), [["猫", "cat"], ["狗", "<b>dog</b>"], ["鸟", "bird"]]);
    await page.getByRole("listitem").getByText("<b>dog</b>").waitFor();

    await button(page, en.editThisDeck).click();
    await button(page, en.removeRow(1)).click();
    await site.server.inner.stores.decks.save(
      { ...deck, name: "Newer" },
      { makers: [], isHost: true },
      deck.id,
    );
    await button(page, en.save).click();
    const second = await save(site, page, en.keepAsNewDeck);
    await button(page, en.play).click();
    await page.locator("[data-side=back]").and(page.getByLabel("bird")).waitFor();
    assert.deepEqual(texts(second), texts(deck).slice(1));
    assert.equal((await site.server.get(`/api/decks/${deck.id}`)).body.name, "Newer");
  },

  async "a workbook gives the chosen sheet, columns and rows, and a GBK file its words after a tap"(site) {
    const page = await site.open("#/decks/new");
    await field(page, "Cards").fill("apple\npear");
    await button(page, en.playAsPairs).click();
    await page.getByText(en.cardsN(2)).waitFor();
    await choose(page, file("gbk.csv", [0x63, 0x2c, 0xb9, 0xb7]));
    await page.getByRole("alert").getByText(en.deckProblems["not-utf-8"]).waitFor();
    assert.equal(await field(page, "Cards").inputValue(), "apple\npear");
    await page.getByRole("button", { name: "Big5" }).click();
    await page.getByRole("button", { name: "GBK" }).click();
    await page.getByText(en.readAs("GBK")).waitFor();
    assert.equal(await field(page, "Cards").inputValue(), "c,狗");
    await field(page, "Cards").fill("cat [kæt] 猫\ndog 狗");
    await page.getByText(`${en.textLeftOut} [kæt]`).waitFor();

    const week = [["Word", "Meaning", "Number"], ["一", "one; a", 1], ["二", "two, both", 0.1 + 0.2], [
      "三",
      "three",
      3,
    ]];
    const sheets = [{ sheet: "Cover", data: [["Term 1"]] }, { sheet: "A", data: [["x", 1], ["y", 2]] }, {
      sheet: "B",
      data: week,
    }];
    await choose(page, file("Term 1.xlsx", await writeExcelFile(sheets).toBuffer()));
    await field(page, "Front 2").and(page.locator(":enabled")).waitFor();
    await page.getByRole("combobox", { name: en.sheet }).selectOption("B");
    assert.equal(await page.locator("summary").evaluate((each) => getComputedStyle(each).fontWeight), "700");
    await page.getByRole("switch", { name: en.firstMeaningOnly }).check();
    await page.getByRole("combobox", { name: en.columnOf.front }).selectOption("3: Number");
    await page.getByText(en.moreDeckOptions).click();
    await field(page, en.toRow).fill("3");
    const deck = await save(site, page);
    assert.deepEqual([deck.name, texts(deck)], ["Term 1", [["1", "one"], ["0.3", "two"]]]);
  },

  async "photos become small squares without metadata, and travel in the deck's file unless a proxy refuses it"(
    site,
  ) {
    const page = await site.open("#/decks/new", { viewport: SCREENS.phone });
    const photos = await page.evaluate(() =>
      ["blue", "green"].map((colour) => {
        const context = Object.assign(document.createElement("canvas"), { width: 900, height: 300 })
          .getContext("2d");
        for (const [x, fill] of [[0, "red"], [300, colour]]) {
          context.fillStyle = fill;
          context.fillRect(x, 0, 900, 300);
        }
        return context.canvas.toDataURL("image/jpeg").split(",")[1];
      })
    );
    const withComment = (jpeg) =>
      Buffer.concat([jpeg.subarray(0, 2), Buffer.from("\xff\xfe\0\x06home", "latin1"), jpeg.subarray(2)]);
    const [blue, green] = photos.map((base64, i) =>
      file(`${i}.jpg`, withComment(Buffer.from(base64, "base64")))
    );
    await choose(page, blue, file("cut.jpg", blue.buffer.subarray(0, 900)), green);
    await page.getByText(`cut.jpg: ${en.pictureProblems["file-cut-off"]}`).waitFor();
    await button(page, en.changePicture("Front", 2)).click();
    await button(page, en.moveSquare).click();
    for (let press = 0; press < 20; press++) await page.getByRole("application").press("ArrowLeft");
    await button(page, en.usePhoto).click();
    await button(page, en.addSums).click();
    await field(page, en.sumsWanted).fill("2");
    await button(page, en.addCardsN(2)).click();
    const deck = await save(site, page);
    assert.deepEqual(deck.cards.map(({ back }) => back !== undefined), [false, false, true, true]);

    const seen = await page.evaluate((cards) =>
      Promise.all(cards.map(async ({ front }) => {
        const blob = await (await fetch(`api/deck-photos/${front.photo}`)).blob();
        const image = await createImageBitmap(blob);
        const context = document.createElement("canvas").getContext("2d");
        context.drawImage(image, 0, 0, 1, 1);
        const [red] = context.getImageData(0, 0, 1, 1).data;
        return [image.width, image.height, red > 200, (await blob.text()).includes("home")];
      })), deck.cards.slice(0, 2));
    assert.deepEqual(seen, [[384, 384, false, false], [384, 384, true, false]]);

    const [download] = await Promise.all([
      page.waitForEvent("download"),
      page.getByText(en.saveDeckFile).click(),
    ]);
    const saved = file(download.suggestedFilename(), await Deno.readFile(await download.path()));
    await button(page, en.deleteDeck).click();
    await page.getByRole("dialog").getByRole("button", { name: en.deleteDeck }).click();
    await button(page, en.importDeck).waitFor();
    assert.equal((await site.server.get(`/api/decks/${deck.id}`)).status, 404);
    const refusal = { status: 413, contentType: "text/html", body: "<h1>413 Request Entity Too Large</h1>" };
    await page.route("**/api/deck-files", (route) => route.fulfill(refusal), { times: 1 });
    await choose(page, file("big.deck.json", "{}"));
    await sees(page, "too large for the proxy");
    await choose(page, saved);
    const copy = await button(page, en.copyDeck).dblclick().then(() =>
      page.getByRole("heading", { name: en.copyName(deck.name) })
    );
    await copy.waitFor();
    const { decks } = (await site.server.get("/api/decks?all")).body;
    assert.deepEqual(decks.filter(({ origin }) => origin !== "ready").map(({ size }) => size), [4, 4]);
  },
});
