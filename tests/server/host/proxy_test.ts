// Requests as a proxy on the host PC passes them on.
import assert from "node:assert/strict";
import { parseFlags } from "../../../server/host/flags.ts";
import { serverTest } from "../harness.ts";
import { rawRequest, UPGRADE } from "../raw.ts";

const PUBLIC = "https://games.test:8443";
const BEHIND_PROXY = { publicUrl: new URL(`${PUBLIC}/play/`) };

async function info({ port }, headers) {
  return JSON.parse((await rawRequest(port, "GET", "/api/info", headers)).body);
}

serverTest("without --public-url a proxied page is told that it is needed", async (server) => {
  assert.equal((await info(server, { referer: `${PUBLIC}/play/` })).needsPublicUrl, true);
  assert.equal((await info(server, { referer: "http://127.0.0.1/" })).needsPublicUrl, undefined);
  assert.equal((await rawRequest(server.port, "GET", "/app.js", { origin: PUBLIC })).status, 200);
  const { refused, body } = await rawRequest(server.port, "POST", "/api/records", { origin: PUBLIC });
  assert.deepEqual([refused, /--public-url/.test(body)], ["wrong-origin", true]);
});

serverTest("with --public-url its pages may write and connect, and others are sent there", async (server) => {
  const { origin, needsPublicUrl } = await info(server, { referer: `${PUBLIC}/play/` });
  assert.deepEqual([origin, needsPublicUrl], [`${PUBLIC}/play`, undefined]);
  const connect = (headers) => rawRequest(server.port, "GET", "/api/socket", { ...UPGRADE, ...headers });
  for (const host of ["127.0.0.1", "games.test", "games.test:8443"]) {
    assert.equal((await connect({ host, origin: PUBLIC })).status, 101, host);
  }
  assert.equal((await connect({ origin: "https://games.test" })).refused, "wrong-origin");
  assert.match((await server.get("/")).headers.get("content-security-policy"), / wss:\/\/games\.test:8443;/);

  const stream = await fetch(`${server.origin}/api/stream`);
  assert.equal(stream.headers.get("x-accel-buffering"), "no");
  await stream.body.cancel();
}, BEHIND_PROXY);

Deno.test("--public-url takes a web address with a path at most", () => {
  const read = (text) => parseFlags(["--public-url", text]).publicUrl.href;
  assert.equal(read("HTTP://游戏.test:80/连"), "http://xn--unup4y.test/%E8%BF%9E");
  for (
    const text of [
      "games.test",
      "games.test:80",
      "ftp://a.test",
      "http://a.test/#/",
      "http://a.test?x",
      "http://u@a.test",
    ]
  ) {
    assert.throws(() => read(text), /--public-url needs an address/, text);
  }
});
