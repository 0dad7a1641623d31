// Room codes: honest mistakes cost nothing, and trying them all takes more than a day.
import assert from "node:assert/strict";
import { SERVER_LIMITS } from "../../../server/limits.ts";
import { CodeGuesses } from "../../../server/live/code_guesses.ts";
import { newSecret, serverTest } from "../harness.ts";
import { jpeg } from "../records/runs.ts";

const HOUR = 3_600_000;

const asNewDevice = () => ({ authorization: `Bearer ${newSecret()}` });
const newSenderAt = (peer) => ({ token: newSecret(), peer, isHost: false, isKnown: false });

Deno.test("one who guesses is stopped, and the others at that address are not", () => {
  const guesses = new CodeGuesses();
  const [guesser, program] = [newSenderAt("school"), { ...newSenderAt("school"), token: null }];
  for (const sender of [guesser, program]) {
    let tried = 0;
    while (guesses.wait(sender, 0) === 0) guesses.noteMiss(sender, String(1000 + tried++), 0);
    assert.equal(tried, SERVER_LIMITS.wrongCodesPerSender);
  }
  assert.equal(guesses.wait(newSenderAt("school"), 0), 0);
});

serverTest(
  "past the wrong codes that a school may type, an unlisted room's code looks like any other",
  async (server) => {
    const [[hidden], [listed]] = [await server.fillRoom(1, { listed: false }), await server.fillRoom(1)];
    const look = async (code, headers = asNewDevice()) =>
      (await server.get(`/api/codes/${code}`, headers)).body;
    const wrong = Array.from({ length: 400 }, (_, i) => String(1000 + i))
      .filter((code) => code !== hidden.room.code && code !== listed.room.code);

    for (const code of wrong.slice(0, 300)) assert.equal((await look(code)).refused, "no-such-room");
    assert.deepEqual(await look(hidden.room.code), { id: hidden.room.id });

    for (const code of wrong.slice(300, SERVER_LIMITS.wrongCodes)) await look(code);
    const refusal = await look(hidden.room.code);
    assert.deepEqual([refusal.refused, refusal.wait], ["too-many-requests", HOUR]);
    for (const code of [wrong[0], wrong.at(-1)]) assert.deepEqual(await look(code), refusal);
    assert.deepEqual(await look(listed.room.code), { id: listed.room.id });
    assert.deepEqual(await look(hidden.room.code, server.asHost), { id: hidden.room.id });
  },
);

Deno.test("one stale code counts once, a scan takes more than a day, and it holds up no other address", () => {
  const guesses = new CodeGuesses();
  for (let pupil = 0; pupil < 1000; pupil++) guesses.noteMiss(newSenderAt("school"), "1234", pupil);
  assert.equal(guesses.wait(newSenderAt("school"), 1000), 0);

  let now = 0;
  for (let code = 1000; code <= 9999; code++) {
    now += guesses.wait(newSenderAt("scanner"), now);
    assert.deepEqual([guesses.wait(newSenderAt("scanner"), now), guesses.wait(newSenderAt("school"), now)], [
      0,
      0,
    ]);
    guesses.noteMiss(newSenderAt("scanner"), String(code), now++);
  }
  assert.ok(now > 24 * HOUR && now < 30 * HOUR, `${now / HOUR} hours`);
});

serverTest("a locked room's code shows a stranger neither the room nor its photo", async (server) => {
  const owner = await server.join({ series: { kind: "party" } });
  const own = { authorization: `Bearer ${owner.hello.token}` };
  const path = `/api/rooms/${owner.room.id}/photo`;
  const { picture } = (await server.post(path, jpeg(100), own)).body;
  assert.equal(await owner.do({ do: "rules", changes: { locked: true } }), null);

  const { id } = (await server.get(`/api/codes/${owner.room.code}`, {})).body;
  for (const as of ["player", "screen"]) {
    assert.equal(await server.player({ room: id, as }).join(), "room-locked");
  }
  const status = async (query, headers) => (await server.get(path + query, headers)).status;
  assert.equal(await status("", {}), 404);
  assert.deepEqual([await status("", own), await status(""), await status(`?id=${picture.slice(5)}`, {})], [
    200,
    200,
    200,
  ]);
});
