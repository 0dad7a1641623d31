// The host's care of the data and of open rooms, and the game behind a proxy.
import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { createServer, request } from "node:http";
import { until } from "../../server/harness.ts";
import { holdSnapshots } from "../../server/db/trouble.ts";
import { submission } from "../../server/records/runs.ts";
import { browserTest, LAN_NAME } from "../chromium.ts";
import { button, reach } from "../play.ts";
import { scanQrCode } from "../screen.ts";
import { Site, siteTests } from "../site.ts";

const total = async ({ server }) => (await server.get("/api/tables/link-1")).body.total;

siteTests("the host's page", {
  async "the host closes rooms, backs up, is told of damage until dismissing it, and restores"(site) {
    const { server } = site;
    const { room } = await server.join({ name: "<b>Ann</b>" });
    await (await server.join()).drop();
    const member = await site.open(`#/room/${room.id}`);
    const host = await site.open("#/host", site.hostPc);
    await host.getByText("Open rooms: 2").click();
    await button(host, "Close empty rooms").click();
    await button(host, "Close 1 room").click();
    await host.getByText("Open rooms: 1").waitFor();
    assert.match(await host.locator(".host-rooms li").innerText(), /<b>Ann<\/b>/);

    await button(host, `Close room ${room.code}`).click();
    assert.ok(server.roomState(room.id));
    await button(host, "Close the room").click();
    await member.getByText("The host has closed this room").waitFor();
    await host.locator(".host-rooms").waitFor({ state: "hidden" });
    await member.close();

    await server.post("/api/records", submission({ seed: 1 }));
    const [download] = await Promise.all([host.waitForEvent("download"), button(host, "Back up").click()]);
    assert.match(download.suggestedFilename(), /^lianliankan-.*\.backup$/);
    const backup = Deno.readFileSync(await download.path());

    await server.post("/api/records", submission({ seed: 2 }));
    await server.halt();
    Deno.writeTextFileSync(server.folder.database, "Not a database");
    await server.start();
    Deno.removeSync(`${server.dataDir}/lianliankan.log`);
    const notice = host.getByText(/found damaged.*The backup of .* has been brought back/);
    await notice.waitFor();
    await button(host, "Dismiss").click();
    await notice.waitFor({ state: "hidden" });
    assert.equal(await total(site), 2);

    const dialog = host.getByRole("dialog");
    async function restore(buffer) {
      await dialog.getByLabel("Choose a backup file").setInputFiles({
        name: "mine.backup",
        mimeType: "",
        buffer,
      });
      await button(dialog, "Restore").click();
    }
    await button(host, "Restore").click();
    await restore(Buffer.from("A shopping list"));
    await dialog.getByText("That file isn't a backup").waitFor();
    await restore(Buffer.from(backup));
    await dialog.waitFor({ state: "hidden" });
    assert.equal(await total(site), 1);

    await button(host, "Restore").click();
    await dialog.getByRole("button", { name: "Just before a restore" }).click();
    await button(dialog, "Restore").click();
    await until(async () => await total(site) === 2);

    // A restore shows in a tab that is reloaded, and a failed backup until it is made.
    await dialog.waitFor({ state: "hidden" });
    const latest = (await server.get("/api/host/backup")).body;
    const release = holdSnapshots(server.inner.database);
    const restoring = server.post("/api/host/restore", latest);
    await until(() => server.inner.backups.progress);
    await host.reload();
    await host.getByRole("progressbar", { name: "saving what is here now" }).waitFor().finally(release);
    await restoring;
    server.folder.remember({ backupFailure: { date: 0, cause: "other" } });
    await host.getByText("The backup has been restored.").first().waitFor();
    await button(host, "Try again").click();
    await host.getByText("A backup failed").waitFor({ state: "hidden" });
  },
});

/** Offers a port at /play/ as nginx does by default: Host rewritten, no WebSockets, nothing added. */
async function startProxy(port) {
  const strays = [];
  const proxy = createServer((incoming, outgoing) => {
    if (!incoming.url.startsWith("/play/")) {
      strays.push(incoming.url);
      return outgoing.writeHead(404).end();
    }
    const { upgrade: _, ...kept } = incoming.headers;
    const headers = { ...kept, host: `127.0.0.1:${port()}`, connection: "close" };
    const target = {
      host: "127.0.0.1",
      port: port(),
      method: incoming.method,
      path: incoming.url.slice(5),
      headers,
    };
    const forward = request(
      target,
      (answer) => answer.pipe(outgoing.writeHead(answer.statusCode, answer.headers)),
    );
    incoming.pipe(forward).on("error", () => outgoing.destroy());
    outgoing.on("close", () => forward.destroy());
  });
  proxy.on("upgrade", (_, socket) => socket.end("HTTP/1.1 400 Bad Request\r\n\r\n"));
  await new Promise((resolve) => proxy.listen(0, "127.0.0.1", resolve));
  const close = () => (proxy.closeAllConnections(), proxy.close());
  return { origin: `http://${LAN_NAME}:${proxy.address().port}/play`, strays, close };
}

browserTest("behind a proxy at a path the game asks for --public-url, and works with it", async (browser) => {
  let site;
  const { origin, strays, close } = await startProxy(() => site.server.port);
  try {
    site = await Site.start(browser);
    const visitor = await site.open("#/host", { origin });
    await visitor.getByText(`--public-url ${origin}/`).waitFor();
    await visitor.getByText("start the program again").waitFor();
    await site.stop();

    site = await Site.start(browser, { publicUrl: new URL(origin) });
    const owner = await site.open("#/room/new", { origin });
    await reach(owner, "lobby");
    assert.equal(await scanQrCode(owner), owner.url());
    assert.ok(owner.url().startsWith(`${origin}/#/room/`));
    assert.equal(await owner.getByText("--public-url").count(), 0);
    assert.deepEqual([strays, site.errors], [[], []]);
  } finally {
    await site.stop();
    close();
  }
});
