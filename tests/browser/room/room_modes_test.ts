// What each mode adds to a match, as a player's page shows it.
import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { cellAt } from "../../../game/core/grid.ts";
import { COMBO_PER_ATTACK } from "../../../game/room/modes/battle.ts";
import { SHUFFLE_NOTICE } from "../../../game/room/play.ts";
import { until } from "../../server/harness.ts";
import {
  boardText,
  button,
  clearBoard,
  playPair,
  reach,
  readCells,
  slideTiles,
  solvePicture,
  tap,
} from "../play.ts";
import { openRoom, playRival, SMALL, startMatch, stopClocks } from "../rooms.ts";
import { painting, shows, stillPainting } from "../screen.ts";
import { MOVING, siteTests } from "../site.ts";
import { toasted, visit } from "../visit.ts";

function placeOf({ round: { position: { board } } }, tile) {
  return cellAt(board, board.cells.indexOf(tile));
}

/** A JPEG of one colour, with a note where a camera would say where it was taken. */
async function photoWithExif(page, note) {
  const url = await page.evaluate(() => {
    const canvas = Object.assign(document.createElement("canvas"), { width: 900, height: 600 });
    Object.assign(canvas.getContext("2d"), { fillStyle: "#f0f" }).fillRect(0, 0, 900, 600);
    return canvas.toDataURL("image/jpeg");
  });
  const jpeg = Buffer.from(url.split(",")[1], "base64");
  const exif = Buffer.from(`Exif\0\0MM\0*\0\0\0\x08\0\0\0\0\0\0${note}`, "latin1");
  const marker = Buffer.from([0xff, 0xe1, 0, exif.length + 2]);
  return Buffer.concat([jpeg.subarray(0, 2), marker, exif, jpeg.subarray(2)]);
}

siteTests("the modes", {
  async "Battle's target is told of fog, mirror and freeze, and each passes"(site) {
    const { page, rival, state } = await playRival(site, { mode: "battle", level: 3 }, MOVING);
    await stopClocks(site, page);
    const pairs = () => state().match.entrants[1].pairs;
    const lefts = async () => (await readCells(page))[0].map(({ x }) => Math.round(x));
    async function suffer(attack) {
      for (let moves = 0; moves < COMBO_PER_ATTACK; moves++) rival.move();
      await toasted(page, `${attack} from Owner!`);
    }

    const clear = await stillPainting(page);
    await suffer("Fog");
    await until(async () => await painting(page) !== clear);
    site.skip(10_000);
    await until(async () => await painting(page) === clear);

    const [board, plain] = [await boardText(page), await lefts()];
    await suffer("Mirror");
    assert.deepEqual(await lefts(), plain.toReversed());
    assert.equal(await boardText(page), board);
    await playPair(page);
    await until(() => pairs() === 1);
    site.skip(10_000);
    await until(async () => String(await lefts()) === String(plain));

    await suffer("Freeze");
    const frozen = await boardText(page);
    await playPair(page);
    assert.equal(await boardText(page), frozen);
    site.skip(10_000);
    await page.getByText("Frozen!").waitFor({ state: "detached" });
    for (let moves = 0; moves < COMBO_PER_ATTACK; moves++) await playPair(page);
    await toasted(page, "Fog sent to Owner!");
  },

  async "Grab shows selections and who took one, and Together announces a shuffle and wins as one"(site) {
    const { page, rival } = await playRival(site, { mode: "grab", ...SMALL });
    const [pair] = rival.plan();
    const plain = await stillPainting(page);
    rival.connection.send({ t: "point", tile: pair.b });
    await until(async () => await painting(page) !== plain);
    // The mark of a player who has lost their connection would never be taken back.
    await rival.drop();
    await until(async () => await painting(page) === plain);
    await rival.join();

    await tap(page, placeOf(rival, pair.a));
    await until(() => rival.connection.all("point").at(-1)?.tile === pair.a);
    rival.move(pair);
    await toasted(page, "Owner took it first");
    assert.equal(await page.locator("[aria-selected=true]").count(), 0);
    await shows(page, ".stat", /Tiles left 10/);
    await clearBoard(page);
    await reach(page, "won");
    await shows(page, ".podium", "5 pairs");

    const { rival: mate } = await playRival(site, { mode: "together" }, { page });
    await stopClocks(site, page);
    const before = await boardText(page);
    const stock = mate.round.position.stock.shuffle;
    mate.move({ do: "shuffle" });
    await toasted(page, "Owner is about to shuffle…");
    assert.equal(await boardText(page), before);
    site.skip(SHUFFLE_NOTICE);
    await button(page, `Shuffle ${stock - 1}`).waitFor();
    assert.notEqual(await boardText(page), before);
    await mate.playOut();
    await reach(page, "won");
    await shows(page, "h2", "Cleared together!");
  },

  async "a picture race is run against a bot, on the owner's photo without its EXIF"(site) {
    const { page, id, state } = await openRoom(site);
    const guest = await visit(site, `#/room/${id}`);
    await page.getByRole("radio", { name: "Picture" }).click();
    await shows(page, ".summary", "Picture race");
    await page.getByRole("button", { name: "Change", exact: true }).click();
    const buffer = await photoWithExif(page, "Grandma's house");
    await page.setInputFiles("input[type=file]", { name: "home.jpg", mimeType: "image/jpeg", buffer });
    await button(page, "Use this photo").click();
    await page.getByRole("radio", { name: "Your photo", checked: true }).waitFor();
    const { body } = await site.server.get(`/api/rooms/${id}/photo`);
    assert.match(Buffer.from(body).toString("latin1"), /^\xff\xd8/);
    assert.doesNotMatch(Buffer.from(body).toString("latin1"), /Exif|Grandma/);
    await button(page, "Done").click();

    await button(page, "Easy bot").click();
    await stopClocks(site, page, guest);
    await startMatch(site, id, [page, guest]);
    assert.deepEqual(await slideTiles(guest), await slideTiles(page));
    assert.equal(await guest.getByRole("button", { name: /^(Hint|Pause)/ }).count(), 0);
    await guest.waitForFunction(() => {
      const canvas = [...document.querySelectorAll(".table .board canvas")].at(-1);
      const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
      const magenta = data.filter((red, i) =>
        i % 4 === 0 && red > 240 && data[i + 1] < 20 && data[i + 2] > 240
      );
      return magenta.length > Math.min(canvas.width, canvas.height) ** 2 / 4;
    });
    await until(() => (site.skip(20), state().match.rounds[2].position.steps > 0));
    await solvePicture(page);
    await reach(page, "won");
    await reach(guest, "lost");
    await shows(guest, ".podium", /\d+ to go/);
  },
});
