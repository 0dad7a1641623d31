// The owner's photo in a room.
import assert from "node:assert/strict";
import { until } from "../../server/harness.ts";
import { en as t } from "../../static/wording.ts";
import { button, reach } from "../play.ts";
import { joinRival, openRoom, startMatch } from "../rooms.ts";
import { sees } from "../screen.ts";
import { siteTests } from "../site.ts";
import { choose, holdBack, radio, stripes } from "./pictures.ts";

siteTests("a room's photo", {
  async "a room waits for its owner's photo, tells of a failed upload, and takes the last choice"(site) {
    const { page, id, state } = await openRoom(site);
    await page.getByRole("radio", { name: "Picture" }).click();
    await until(() => state().settings.puzzle === "slide");
    const guest = await site.server.join({ room: id });
    await button(page, t.ready).click();
    await until(() => state().members[0].ready);
    const held = await holdBack(page, /\/photo$/);
    const change = () => page.getByRole("button", { name: t.change, exact: true }).click();
    await change();
    await sees(page, t.sharePhotoHelp);
    await choose(page, await stripes(page, ["red"]));
    await button(page, t.usePhoto).click();
    await button(page, t.done).click();
    await sees(page, t.sendingPicture);
    await until(() => !state().members[0].ready);
    await guest.ready();
    assert.ok(await button(page, t.ready).isDisabled());
    await (await until(() => held.pop())).abort();
    await sees(page, t.pictureUnchanged(t.refusals["no-host"]));
    assert.equal(state().match, null);

    await change();
    await radio(page, t.yourPhoto).click();
    const upload = await until(() => held.pop());
    await radio(page, t.scenes.panda_garden).click();
    await upload.continue();
    await (await until(() => held.pop())).continue();
    await until(async () => (await site.server.get(`/api/rooms/${id}/photo`)).status === 404);
    assert.equal(state().settings.picture, "scene:panda_garden");
  },

  async "a reload shows a result while its photo is there, and the lobby once it has gone"(site) {
    const { page, rival, id, state } = await joinRival(site, { puzzle: "slide" });
    const sent = await fetch(`http://127.0.0.1:${site.server.port}/api/rooms/${id}/photo`, {
      method: "POST",
      headers: { authorization: `Bearer ${rival.hello.token}` },
      body: await stripes(page, ["red"], "image/jpeg"),
    });
    const pick = async (picture) => {
      await rival.do({ do: "settings", changes: { picture } });
      await until(() => state().settings.picture === picture);
    };
    await pick((await sent.json()).picture);
    await startMatch(site, id, [page], [rival]);
    await rival.playOut();
    await page.reload();
    await reach(page, "lost");
    await pick("scene:panda_garden");
    await page.reload();
    await reach(page, "lobby");
  },
});
