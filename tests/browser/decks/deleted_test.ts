// What a page shows of a deck that has been deleted.
import assert from "node:assert/strict";
import { until } from "../../server/harness.ts";
import { button } from "../play.ts";
import { siteTests } from "../site.ts";
import { postDeck, postPhotos } from "./decks.ts";

siteTests("a deleted deck", {
  async "its photos reach the room that has it, and a practice of it says why it has ended"(site) {
    const pupil = await site.open();
    const photos = await postPhotos(site, pupil, 3);
    const id = await postDeck(site, photos.map((photo, index) => [photo, `word ${index}`]), "Our class");
    const [rival] = await site.server.fillRoom(1, { deck: `${id}.1` });
    const remove = () => site.server.call("DELETE", `/api/decks/${id}`);

    // The deck goes after its cards have come, and before its photos have.
    await pupil.route("**/api/deck-photos/*", (route) => remove().then(() => route.continue()));
    await pupil.goto(`${site.origin}/#/link?deck=${id}`);
    await pupil.getByText("It was deleted").waitFor();
    await pupil.unrouteAll({ behavior: "wait" });

    const statuses = [];
    pupil.on(
      "response",
      (answer) => /deck-photos.*room=/.test(answer.url()) && statuses.push(answer.status()),
    );
    await pupil.goto(`${site.origin}/#/room/${rival.room.id}`);
    await pupil.getByText("Our class").first().waitFor();
    await rival.ready();
    await button(pupil, "Ready").click();
    await until(() => rival.match && !rival.match.awaited?.includes(rival.room.members[1].id), "the photos");
    await until(() => statuses.length >= 3);
    assert.deepEqual(statuses, [200, 200, 200]);
  },
});
