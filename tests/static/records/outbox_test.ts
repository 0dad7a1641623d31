// A run waits on the device until the host can file it under its player.
import assert from "node:assert/strict";
import { submission } from "../../server/records/runs.ts";
import { until } from "../../server/waiting.ts";

const ID = "01KDWG00000000000000000000";
const items = new Map();
const storage = { getItem: (key) => items.get(key) ?? null, setItem: (key, text) => items.set(key, text) };
const sent = [];
let answer;
const globals = {
  localStorage: storage,
  sessionStorage: storage,
  location: { href: "http://game.test/" },
  document: { getElementById: () => null },
  fetch(_, { body, headers }) {
    sent.push({ ...JSON.parse(body), token: headers.authorization.split(" ")[1] });
    return Promise.resolve(Response.json(answer(sent.at(-1))));
  },
};
for (const [name, value] of Object.entries(globals)) Object.defineProperty(globalThis, name, { value });
const { sendWaitingRecords, submitRecord, waitingRecords } = await import(
  "../../../static/core/net/record_outbox.ts"
);
const { changeLocal, keepLocal, newLocal, retire } = await import("../../../static/core/storage/players.ts");

const ENTERED = { record: { id: ID, table: "link-1", time: 1, place: 1 } };

function outboxTest(name, body) {
  // The outbox keeps a timer for its next attempt.
  Deno.test({ name, sanitizeOps: false, sanitizeResources: false }, () => {
    sent.length = 0;
    answer = () => ENTERED;
    return body();
  });
}

function submitAs(details) {
  const player = { ...newLocal(), name: "Ann", ...details };
  const told = [];
  keepLocal(player);
  submitRecord(submission(), player, (delivery) => told.push(delivery));
  return { ...player, told, waiting: () => waitingRecords.of(player.slot).peek().length };
}

outboxTest("a run goes out once the host knows its player, or lets them in again", async () => {
  for (const details of [{ id: null }, { id: ID, isSignedOut: true }]) {
    sent.length = 0;
    const ann = submitAs(details);
    await sendWaitingRecords();
    assert.deepEqual([sent, ann.waiting()], [[], 1]);
    changeLocal(ann.slot, { id: ID, isSignedOut: undefined });
    await until(() => ann.waiting() === 0);
    assert.deepEqual(sent.map(({ player, token }) => [player, token]), [[ID, ann.token]]);
  }
});

outboxTest("a run that the host refuses for its sender stays, and holds up nobody else's", async () => {
  for (const refused of ["signed-out", "unknown-player", "player-deleted"]) {
    answer = () => ({ refused: "not-kept" });
    const [ann, bo] = [submitAs({ id: ID }), submitAs({ id: ID })];
    await until(() => ann.told.length > 0 && bo.told.length > 0);
    answer = ({ token }) => token === ann.token ? { refused } : ENTERED;
    await until(async () => (await sendWaitingRecords(), bo.waiting() === 0));
    assert.deepEqual([ann.waiting(), ann.told.at(-1)], [1, { refused: "signed-out", waits: true }]);
    retire(ann.slot, null);
  }
});

outboxTest("a daily run waits out a host's clock that is behind, and holds up no other", async () => {
  answer = () => ({ refused: "day-ahead" });
  const [ann, bo] = [submitAs({ id: ID }), submitAs({ id: ID })];
  await until(() => ann.told.length > 0 && bo.told.length > 0);
  answer = ({ token }) => token === ann.token ? { refused: "day-ahead" } : ENTERED;
  await until(async () => (await sendWaitingRecords(), bo.waiting() === 0));
  assert.deepEqual([ann.waiting(), ann.told.at(-1)], [1, { refused: "day-ahead", waits: true }]);
  answer = () => ENTERED;
  await until(async () => (await sendWaitingRecords(), ann.waiting() === 0));
});

outboxTest("a later try at the daily board is told so, and not sent again", async () => {
  answer = () => ({ refused: "repeated", isLaterTry: true });
  const ann = submitAs({ id: ID });
  await until(() => ann.waiting() === 0);
  assert.deepEqual(ann.told, [{ refused: "later-try", waits: false }]);
});
