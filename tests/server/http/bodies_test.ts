// Requests over real sockets: a school at once, bodies that stall or are too full, and compressed answers.
import assert from "node:assert/strict";
import { ulid } from "ulid";
import { LIMITS } from "../../../game/core/limits.ts";
import { SERVER_LIMITS } from "../../../server/limits.ts";
import { FakeTimers, newSecret, serverTest, until } from "../harness.ts";
import { RawClient, requestHead } from "../raw.ts";
import { submission } from "../records/runs.ts";

const bearer = () => ({ authorization: `Bearer ${newSecret()}` });
const DECK = { name: "Week 1", cards: [{ front: { text: "a" } }, { front: { text: "b" } }] };

async function answerTo(server, text, pattern, meanwhile = () => {}) {
  const client = await RawClient.open(server.port);
  try {
    await client.write(text);
    await meanwhile();
    return await client.readUntil(pattern);
  } finally {
    client.close();
  }
}

serverTest("five classes behind one address meet no limit beside a restless device", async (server) => {
  const restless = bearer();
  while ((await server.post("/api/records", {}, restless)).status !== 429);
  const run = submission();
  const statuses = await Promise.all(Array.from({ length: 300 }, async (_, index) => {
    const [pupil, name] = [bearer(), `Pupil ${index}`];
    const values = [{ name: "notes", covers: [], text: "x".repeat(SERVER_LIMITS.shortBody) }];
    return [
      await server.call("PUT", "/api/player", { name, avatar: 1 }, pupil),
      await server.post("/api/player/values", { values }, pupil),
      await server.post("/api/records", { ...run, name }, pupil),
    ].map(({ status, body }) => status < 300 || body.refused === "repeated" ? "heard" : body.refused);
  }));
  assert.deepEqual([...new Set(statuses.flat())], ["heard"]);
});

serverTest(
  "JSON that is too deep or too full is refused, also in a field that nobody reads",
  async (server) => {
    const statusWith = async (extra) =>
      (await server.post("/api/decks", `{"extra":${extra},${JSON.stringify(DECK).slice(1)}`)).status;
    assert.equal(await statusWith("[[0]]"), 201);
    assert.equal(await statusWith("[".repeat(LIMITS.jsonDepth) + "]".repeat(LIMITS.jsonDepth)), 400);
    assert.equal(await statusWith(`[${"0,".repeat(LIMITS.sentValues)}0]`), 400);
  },
);

serverTest("another's deck is refused before its body is sent", async (server) => {
  const path = `/api/decks/${ulid()}`;
  await server.call("PUT", path, DECK, bearer());
  const head = requestHead("PUT", path, { ...bearer(), "content-length": SERVER_LIMITS.deckBody });
  assert.match(await answerTo(server, head, /"}/), /"not-maker"/);
});

serverTest("a body that stalls is answered when its time is up", async (server) => {
  const timers = new FakeTimers();
  server.inner.arrivals.timers = timers;
  const head = requestHead("POST", "/api/device", { "content-length": 10 });
  const answer = await answerTo(server, head, /"}/, async () => {
    await until(() => timers.pending > 0);
    timers.advance(SERVER_LIMITS.bodySilence);
  });
  assert.match(answer, /^HTTP\/1.1 408 [^]*"too-slow"/);
});

serverTest("a long JSON answer is compressed for a client that accepts it", async (server) => {
  const headOf = (headers) => answerTo(server, requestHead("GET", "/api/decks/times", headers), /\r\n\r\n/);
  assert.match(await headOf({ "accept-encoding": "gzip, deflate" }), /content-encoding: gzip/);
  assert.doesNotMatch(await headOf({}), /content-encoding/);
});
