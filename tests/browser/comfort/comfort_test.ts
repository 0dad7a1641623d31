// A marked player's page, and the lettering of a board of cards.
import assert from "node:assert/strict";
import { until } from "../../server/harness.ts";
import { englishVoice, postDeck, readTiles, watchPainting } from "../decks/decks.ts";
import { button, clearBoard, reach, tilesLeft } from "../play.ts";
import { skipCountdown } from "../rooms.ts";
import { PHONE, siteTests } from "../site.ts";

const WORDS = [["blackboard", "黑板"], ["pen", "钢笔"], ["book", "书"], ["teacher", "老师"]];

siteTests("comfort", {
  async "a guest whom the owner marks has few tiles, a voice and no chat, and keeps the mark"(site) {
    const owner = await site.server.join({ series: { kind: "party", rounds: 2, game: { level: 5 } } });
    const { id } = owner.room;
    const page = await site.open(`#/room/${id}`, { ...PHONE, prepare: englishVoice });
    await page.getByRole("log", { name: "Messages" }).click();
    const child = await until(() => owner.room.members[1]);
    await owner.do({ do: "needs", id: child.id, needs: "child" });
    await owner.do({ do: "say", text: "Boo" });
    await page.getByRole("log", { name: "Messages" }).waitFor({ state: "detached" });
    await until(() => site.server.inner.stores.players.list()[0]?.needs === "child", "the kept mark");

    await page.getByRole("heading", { level: 1 }).click();
    await owner.do({ do: "start" });
    await skipCountdown(site, id, [page], [owner]);
    assert.equal(await tilesLeft(page), 16);
    assert.deepEqual([await button(page, "Chat").count(), await page.getByText("Boo").count()], [0, 0]);
    await clearBoard(page);
    await page.waitForFunction(() => globalThis.said.length >= 3);
    await owner.do({ do: "end-round", match: owner.match.number });
    await reach(page, "standings");
    assert.deepEqual(await page.evaluate(() => globalThis.said), [
      "Find two that go together.",
      "Go!",
      `Well done, ${child.name}!`,
    ]);
  },

  async "a board's words are about equally high, in letters and in characters"(site) {
    const page = await site.open(`#/link?deck=${await postDeck(site, WORDS)}&seed=7`, {
      ...PHONE,
      prepare: watchPainting,
    });
    await readTiles(page);
    await page.waitForFunction(() => globalThis.painted.length >= 8);
    const painted = await page.evaluate(() => globalThis.painted);
    const heights = WORDS.flat().map((word) => painted.findLast(({ text }) => text === word).height);
    assert.ok(
      Math.min(...heights) >= 20 && Math.max(...heights) <= 1.25 * Math.min(...heights),
      `${heights}`,
    );
  },
});
