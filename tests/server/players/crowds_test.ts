// A school behind one address meets no limit, guessing PINs stays slow, and a wrong clock locks nobody out.
import assert from "node:assert/strict";
import { SERVER_LIMITS } from "../../../server/limits.ts";
import { Approvals } from "../../../server/players/approvals.ts";
import { newPin, PinTries } from "../../../server/players/pins.ts";
import { newPlayer } from "../../../server/players/stored_player.ts";
import { serverTest } from "../harness.ts";
import { device } from "./device.ts";

const [MINUTE, DAY] = [60_000, 86_400_000];

function pinBench() {
  const clock = { elapsed: 0, setBy: 10 * DAY };
  const tries = new PinTries(() => clock.elapsed + clock.setBy, () => clock.elapsed);
  const type = (pin, digits, token = "guesser", peer = "school") => tries.check(pin, digits, { token, peer });
  return { clock, type };
}

serverTest("300 pupils at one address search, tap, mistype, correct and ask together", async (server) => {
  const pupils = Array.from({ length: 600 }, (_, n) => (
    { ...newPlayer(`Pupil ${n}`, 0), group: "3B", pin: n < 300 ? newPin("1234") : null }
  ));
  await server.inner.stores.players.change(() => pupils);
  const phones = pupils.map(() => device(server));
  const together = async (from, act) => [
    ...new Set(await Promise.all(pupils.slice(from, from + 300).map((one, n) => act(phones[from + n], one)))),
  ];
  const find = async (phone, { name }) => (await phone.send("GET", `players?name=${name}`)).players.length;
  assert.deepEqual(await together(300, find), [1]);
  assert.deepEqual(await together(300, (phone, pupil) => phone.choose(pupil)), [undefined]);
  assert.deepEqual(await together(0, (phone, pupil) => phone.choose(pupil, { pin: "1243" })), ["wrong-pin"]);
  assert.deepEqual(await together(0, (phone, pupil) => phone.choose(pupil, { pin: "1234" })), [undefined]);
  assert.deepEqual(await together(300, (phone) => phone.setPin("1234", { ask: true })), ["awaits-approval"]);
});

Deno.test("a miss that its device corrects is forgiven, and no other", () => {
  const { type } = pinBench();
  for (let n = 0; n < 3 * SERVER_LIMITS.pinMissesPerAddress; n++) {
    const pin = newPin("1234");
    assert.deepEqual([type(pin, "1243", `${n}`).refused, type(pin, "1234", `${n}`)], ["wrong-pin", null]);
  }
  const own = newPin("1234");
  for (let n = 0; n < SERVER_LIMITS.pinMissesPerAddress; n++) {
    const victim = newPin("1234");
    assert.equal(type(victim, "0000").refused, "wrong-pin");
    type(own, "1234");
    type(victim, "1234", "victim");
  }
  assert.deepEqual([type(own, "1234").refused, type(own, "1234", "a", "home")], ["pin-locked", null]);
});

Deno.test("one address gets at most 40 guesses in ten minutes over a day, however it spreads them", () => {
  for (const triesEach of [1, 2, 5]) {
    const { clock, type } = pinBench();
    let [pin, guesses] = [newPin("1234"), 0];
    while (clock.elapsed < DAY) {
      const { misses } = pin;
      const { wait } = type(pin, "0000", `${guesses}`);
      if (pin.misses === misses) clock.elapsed += wait;
      else guesses++;
      if (pin.misses === triesEach) pin = { ...pin, misses: 0, lockedUntil: 0 };
    }
    assert.ok(guesses > 1000 && guesses <= 40 * DAY / (10 * MINUTE), `${guesses}`);
  }
});

Deno.test("whoever keeps guessing is stopped while the class can still mistype", () => {
  const { type } = pinBench();
  const victims = Array.from({ length: 45 }, () => newPin("1234"));
  for (const pin of victims) for (let n = 0; n < 9; n++) type(pin, "0000");
  assert.equal(
    victims.reduce((sum, { misses }) => sum + misses, 0),
    2 * 45 + SERVER_LIMITS.pinGuessesPerAddress,
  );
  const pin = newPin("1234");
  assert.deepEqual([type(pin, "1243", "pupil").refused, type(pin, "1234", "pupil")], ["wrong-pin", null]);
});

Deno.test("a lock doubles, and a clock that is set back makes it no longer", () => {
  const { clock, type } = pinBench();
  const [pin, mistyped] = [newPin("1234"), newPin("1234")];
  const waits = Array.from({ length: 7 }, () => {
    const { wait = 0 } = type(pin, "0000");
    clock.elapsed += wait;
    return wait / MINUTE;
  });
  assert.deepEqual(waits, [0, 0, 0, 0, 1, 2, 4]);
  for (const one of [pin, mistyped]) type(one, "0000");
  clock.setBy -= DAY;
  assert.deepEqual([type(mistyped, "1234"), type(pin, "1234").wait], [null, 8 * MINUTE]);
  clock.elapsed += 8 * MINUTE;
  assert.equal(type(pin, "1234"), null);
});

Deno.test("an address that floods the approvals keeps no other from asking", () => {
  const [approvals, mei] = [new Approvals(() => 0), newPlayer("Mei", 0)];
  const ask = (token, peer) => approvals.ask(mei, { token, peer }).refused;
  for (let n = 0; n < SERVER_LIMITS.approvalRequests; n++) ask(`${n}`, "flood");
  assert.deepEqual([ask("new", "flood"), ask("0", "flood"), ask("new", "home")], [
    "too-many-asking",
    "awaits-approval",
    "awaits-approval",
  ]);
});
