// How a browser becomes the host's, and stops being so.
import assert from "node:assert/strict";
import { until } from "../../server/harness.ts";
import { button } from "../play.ts";
import { siteTests } from "../site.ts";

const NO_KEY = "start the program again";

siteTests("the host's key", {
  async "a link makes a browser the host's, until the key is replaced elsewhere or forgotten"(site) {
    const first = site.server.hostKey;
    const asked = [];
    const prepare = (page) => page.on("request", (request) => asked.push(request.url()));
    const pc = await site.open(`#/host?key=${first}`, { prepare });
    await pc.getByText("No devices connected yet").waitFor();
    assert.equal(pc.url(), `${site.origin}/#/host`);
    assert.ok(!(await pc.content()).includes(first));

    await pc.goto(`${site.origin}/#/host?key=${"0".repeat(32)}`);
    await pc.getByText("This browser has kept its own.").waitFor();
    await pc.reload();
    await pc.getByText("Host's key").click();
    await button(pc, "Show the link").click();
    const link = await pc.getByRole("dialog").getByRole("textbox").inputValue();
    assert.equal(link, `${site.origin}/#/host?key=${first}`);

    const phone = await site.open("#/host");
    await phone.getByText(NO_KEY).waitFor();
    await phone.goto(link);
    await phone.getByText("Host's key").click();
    await button(phone, "Replace the key").click();
    await button(phone.getByRole("dialog"), "Replace the key").click();
    await pc.getByText("The key that this browser had no longer works.").waitFor();
    const hosts = () => [...site.server.inner.connections.open.values()].filter(({ isHost }) => isHost);
    await until(() => hosts().length === 1, "the phone's connection with the new key");
    assert.ok(!asked.some((url) => url.split("#")[0].includes(first)));

    if (!await button(phone, "Forget the key").isVisible()) await phone.getByText("Host's key").click();
    await button(phone, "Forget the key").click();
    await button(phone.getByRole("dialog"), "Forget the key").click();
    await phone.goto(`${site.origin}/#/host`);
    await phone.getByText(NO_KEY).waitFor();
    await until(() => hosts().length === 0, "the phone's connection without a key");
  },
});
