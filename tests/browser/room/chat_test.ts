// Chat in a room, on a wide screen and on a phone.
import assert from "node:assert/strict";
import { LIMITS } from "../../../game/core/limits.ts";
import { until } from "../../server/harness.ts";
import { zhHans } from "../../static/wording.ts";
import { button, playPair, reach, readCells } from "../play.ts";
import { joinRival, openRoom, playRival, skipCountdown, stopClocks } from "../rooms.ts";
import { shows } from "../screen.ts";
import { PHONE, SCREENS, siteTests } from "../site.ts";
import { toasted, visit } from "../visit.ts";

const chatBox = (page) => page.getByRole("textbox", { name: "Chat" });

/** The cells that a tap in their middle or by a corner would not reach. */
function coveredCells(page) {
  return page.evaluate(() =>
    [...document.querySelectorAll("[role=gridcell]")].filter((cell) => {
      const { x, y, width, height } = cell.getBoundingClientRect();
      return [0.1, 0.5, 0.9].some((at) =>
        document.elementFromPoint(x + at * width, y + at * height) !== cell
      );
    }).map(({ ariaLabel }) => ariaLabel)
  );
}

siteTests("chat", {
  async "a phrase is read in each reader's language, markup stays text, and a refused message goes back"(
    site,
  ) {
    const { page, id } = await openRoom(site);
    const chinese = await visit(site, `#/room/${id}`, { locale: "zh-CN" });
    await reach(chinese, "lobby");
    await button(page, "Good luck!").click();
    await shows(page, "[role=log]", "Good luck!");
    await shows(chinese, "[role=log]", zhHans.phrases.luck);

    await chatBox(page).fill("<i>hi</i> &amp;");
    await page.keyboard.press("Enter");
    await shows(chinese, "[role=log]", "<i>hi</i> &amp;");
    assert.equal(await chatBox(page).inputValue(), "");

    await joinRival(site, {}, { page });
    await stopClocks(site, page);
    for (let lines = 0; lines < LIMITS.chatMessagesPerWindow; lines++) await button(page, "Oops").click();
    await chatBox(page).fill("worth keeping");
    await page.keyboard.press("Enter");
    await toasted(page, "Slow down a little.");
    assert.equal(await chatBox(page).inputValue(), "worth keeping");
  },

  async "the Enter that confirms pinyin does not send, a draft outlasts the start, and typing uses no item"(
    site,
  ) {
    const { page, rival, id, state } = await joinRival(site);
    const devtools = await page.context().newCDPSession(page);
    const enter = (windowsVirtualKeyCode) =>
      devtools.send("Input.dispatchKeyEvent", {
        type: "keyDown",
        key: "Enter",
        text: "\r",
        windowsVirtualKeyCode,
      });
    await chatBox(page).click();
    await devtools.send("Input.imeSetComposition", { text: "nihao", selectionStart: 5, selectionEnd: 5 });
    await enter(13);
    await devtools.send("Input.insertText", { text: "你好" });
    // Safari ends the composition first, and marks the key only by its code.
    await enter(229);
    await page.keyboard.type("!");
    await enter(13);
    await shows(page, "[role=log]", "!");
    assert.deepEqual(state().chat.map(({ text }) => text), ["你好!"]);

    await button(page, "Ready").click();
    await chatBox(page).fill("both ");
    await rival.ready();
    await skipCountdown(site, id, [page]);
    await page.keyboard.type("shots\n");
    await shows(page, "[role=log]", "both shots");
    assert.deepEqual(state().match.rounds[1].position.stock, state().match.rounds[0].position.stock);
  },

  async "on a phone a message shows without a tap, and chat never moves or covers the board"(site) {
    const page = await visit(site, "", PHONE);
    for (const viewport of [SCREENS.phone, SCREENS.landscape]) {
      await page.setViewportSize(viewport);
      const { rival, state } = await playRival(site, { level: 9 }, { page });
      await page.waitForFunction(() =>
        document.getAnimations().every(({ playState }) => playState !== "running")
      );
      const cells = await readCells(page);
      await rival.do({ do: "say", text: "A very long message. ".repeat(9) });
      await shows(page, "[role=log]", "A very long message.");
      assert.deepEqual(await coveredCells(page), []);
      if (viewport === SCREENS.phone) {
        await page.waitForFunction(() => document.querySelector(".ticker").scrollTop > 0);
      }

      await button(page, "Chat").tap();
      await chatBox(page).tap();
      await page.keyboard.type("hi");
      assert.deepEqual(await coveredCells(page), []);
      assert.deepEqual(await readCells(page), cells);
      await playPair(page);
      await until(() => state().match.entrants[1].pairs === 1);
      await button(page, "Send").tap();
      await until(() => rival.room.chat.at(-1).text === "hi");

      await button(page, "Chat").tap();
      await button(page, "All messages").tap();
      await shows(page, "dialog [role=log]", /(A very long message\. ?){9}.*hi$/);
      await page.keyboard.press("Escape");
      await rival.do({ do: "leave" });
      await reach(page, "won");
    }
  },
});
