// The page's files, and whom the server answers.
import assert from "node:assert/strict";
import { gunzipSync } from "node:zlib";
import { serverTest, startTestServer } from "../harness.ts";
import { clientFiles } from "../../browser/client_files.ts";
import { PAGE } from "../tiny_files.ts";
import { rawRequest, UPGRADE } from "../raw.ts";
import { submission } from "../records/runs.ts";

const header = ({ head }, name) => new RegExp(`^${name}: (.*)$`, "im").exec(head)?.[1];

serverTest("files are gzipped for those who take it, and the page is revalidated", async (server) => {
  const get = (headers) => rawRequest(server.port, "GET", "/", headers);
  const gzip = { "accept-encoding": "gzip, deflate" };
  const zipped = await get(gzip);
  assert.equal(gunzipSync(zipped.body).toString(), PAGE);
  assert.equal(header(zipped, "content-encoding"), "gzip");
  assert.equal(header(zipped, "cache-control"), "no-cache");
  assert.match(header(zipped, "vary"), /accept-encoding/i);

  const etag = header(zipped, "etag");
  for (const known of [etag, `"other", W/${etag}`]) {
    const again = await get({ ...gzip, "if-none-match": known });
    assert.deepEqual([again.status, again.body.length], [304, 0]);
  }
  assert.equal((await get({ ...gzip, "if-none-match": '"other"' })).status, 200);

  for (const headers of [{}, { "accept-encoding": "identity" }, { "accept-encoding": "gzip;q=0" }]) {
    const plain = await get({ ...headers, "if-none-match": etag });
    assert.deepEqual([plain.status, header(plain, "content-encoding")], [200, undefined]);
    assert.ok(plain.body.toString().includes(PAGE));
  }
});

Deno.test("every file but the page and its copy has a hash in its name, and is kept for good", async () => {
  const files = await clientFiles();
  const server = await startTestServer({ files });
  try {
    const caching = async (path) => header(await rawRequest(server.port, "HEAD", path), "cache-control");
    const pages = ["/index.html", "/lianliankan.html"];
    for (const path of pages) assert.equal(await caching(path), "no-cache");
    for (const path of Object.keys(files.byPath).filter((path) => !pages.includes(path))) {
      assert.match(path, /-\w{8}\.\w+$/);
      assert.equal(await caching(path), "public, max-age=31536000, immutable", path);
    }
    assert.equal(await caching("/assets/app-00000000.js"), "no-store");
  } finally {
    await server.stop();
  }
});

serverTest("HEAD has no body, the one-file copy downloads, and nothing else is served", async (server) => {
  const head = await rawRequest(server.port, "HEAD", "/app.js");
  assert.deepEqual([head.status, head.body.length], [200, 0]);
  assert.equal((await server.get("/lianliankan.html")).headers.get("content-disposition"), "attachment");
  for (const path of ["/main.ts", "/../deno.json", "/__proto__", "/api/", "//app.js"]) {
    assert.equal((await rawRequest(server.port, "GET", path)).status, 404, path);
  }
  assert.equal((await server.post("/app.js")).status, 404);
});

serverTest("a route answers only its own method and path, and refuses a broken escape", async (server) => {
  const answers = {
    "HEAD /api/health": 404,
    "HEAD /api/stream": 404,
    "PUT /api/records": 404,
    "GET /api/health/": 404,
    "GET /api/h%65alth": 404,
    "GET /api/x/../health": 200,
    "GET /api/pictures/%E0%A4%A": 400,
    "GET /api/nothing/%E0%A4%A": 404,
  };
  for (const [request, status] of Object.entries(answers)) {
    assert.equal((await rawRequest(server.port, ...request.split(" "))).status, status, request);
  }
});

Deno.test("an error in a route is logged once and answered as a refusal", async () => {
  const server = await startTestServer();
  try {
    server.inner.stores.records.leaderboard = () => Promise.reject(new Error("A bug"));
    const { status, body } = await server.get("/api/tables/link-1");
    assert.deepEqual([status, body.refused], [500, "server-error"]);
    assert.equal(server.log().match(/A bug/g).length, 1);
  } finally {
    await server.stop();
  }
});

serverTest("the page's policy allows nothing from elsewhere and works on plain HTTP", async (server) => {
  const page = await rawRequest(server.port, "GET", "/", { host: "game.test:81" });
  const policy = header(page, "content-security-policy");
  assert.match(policy, /^default-src 'none'; script-src 'self';.* connect-src 'self' ws:\/\/game\.test:81;/);
  assert.doesNotMatch(policy, /unsafe|upgrade-insecure|\*/);
  for (const path of ["/api/health", "/nothing"]) {
    const { headers } = await server.get(path);
    assert.match(headers.get("content-security-policy"), /default-src 'none'/);
    assert.equal(headers.get("x-content-type-options"), "nosniff");
  }
});

serverTest(
  "it answers to addresses, its own names and allowed names, and to no other Host",
  async (server) => {
    const ask = (host, path = "/api/health", more = {}) =>
      rawRequest(server.port, "GET", path, { host, ...more });
    for (
      const host of ["localhost:1", "192.0.2.5:21717", "[::1]:1", "GAME.test", "game.test.", Deno.hostname()]
    ) {
      assert.equal((await ask(host)).status, 200, host);
    }
    for (
      const host of ["evil.test", "game.test.evil.test", "127.0.0.1.evil.test", "localhost@evil.test", "a b"]
    ) {
      assert.equal((await ask(host)).refused, "wrong-host", host);
    }
    assert.equal((await ask("evil.test", "/")).refused, "wrong-host");
    assert.equal((await ask("evil.test", "/api/socket", UPGRADE)).refused, "wrong-host");
  },
);

serverTest("another site's page can neither write nor open a connection", async (server) => {
  const { port } = server;
  const host = `127.0.0.1:${port}`;
  for (
    const origin of ["http://evil.test", "null", `http://127.0.0.1:${port + 1}`, `http://localhost:${port}`]
  ) {
    for (
      const [method, path, more] of [["POST", "/api/host/quit"], ["GET", "/api/stream"], [
        "GET",
        "/api/socket",
        UPGRADE,
      ]]
    ) {
      assert.equal((await rawRequest(port, method, path, { host, origin, ...more })).refused, "wrong-origin");
    }
  }
  assert.equal(server.quits, 0);
  const own = await rawRequest(port, "GET", "/api/socket", { host, origin: server.origin, ...UPGRADE });
  assert.equal(own.status, 101);
});

serverTest("the host's actions are refused to everyone else", async (server) => {
  const { id } = (await server.post("/api/records", submission())).body.record;
  const guest = { connection: "keep-alive" };
  const actions = [
    "GET /api/host",
    "POST /api/host/address",
    "POST /api/host/key",
    "POST /api/host/quit",
    "GET /api/host/backup",
    "POST /api/host/backup",
    "POST /api/host/restore",
    "POST /api/host/restore/any.backup",
    "DELETE /api/host/damage",
    `DELETE /api/records/${id}`,
  ];
  for (const action of actions) {
    const { refused } = await rawRequest(server.port, ...action.split(" "), guest);
    assert.equal(refused, "host-only", action);
  }
  const info = await rawRequest(server.port, "GET", "/api/info", guest);
  assert.equal(JSON.parse(info.body).isHost, false);
  assert.equal((await server.get(`/api/records/${id}`)).status, 200);
  assert.equal(server.quits, 0);

  assert.equal((await server.get("/api/info")).body.isHost, true);
  await server.post("/api/host/quit");
  assert.equal(server.quits, 1);
});
