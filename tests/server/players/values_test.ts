// A player's values over real sockets and a real database: what a proved and a tapped device may do to them.
import assert from "node:assert/strict";
import { formatValue } from "../../../game/core/browser_value.ts";
import { LIMITS } from "../../../game/core/limits.ts";
import { digestOf } from "../../../game/players/copies.ts";
import { PROGRESS } from "../../../game/players/progress.ts";
import { LINK_SAVE } from "../../static/saves.ts";
import { serverTest } from "../harness.ts";
import { asPlayer, newPlayer, sync } from "./profiles.ts";

const send = async (device, values = []) => (await device.ask("POST", "/api/player/values", { values })).body;
const stars = (stars) => ({ ...PROGRESS.empty, stars });
const dataOf = async (device, name) =>
  (await send(device)).copies.filter((copy) => copy.name === name).map(({ text }) => JSON.parse(text).data);

/** Sends values that claim to cover all that the host has. */
async function overwrite(device, values) {
  const covers = (await send(device)).copies.map(({ digest }) => digest);
  return send(
    device,
    Object.entries(values).map(([name, data]) => ({ name, covers, text: formatValue(data) })),
  );
}

async function ownAndTapped(server) {
  const own = await newPlayer(server, "Mei");
  return [own, await asPlayer(server, own.id)];
}

serverTest("a tapped device adds to a value, and is told what the host made of the rest", async (server) => {
  const [own, tapped] = await ownAndTapped(server);
  await sync(own, "progress", stars([3, 1]));
  const { copies: [remade] } = await overwrite(tapped, { progress: {} });
  assert.deepEqual([remade.text, remade.replaces], [formatValue(stars([3, 1])), [digestOf(formatValue({}))]]);
  await Promise.all([
    overwrite(tapped, { progress: stars([0, 2]) }),
    sync(tapped, "progress", stars([0, 0, 1])),
  ]);
  assert.deepEqual(await dataOf(own, "progress"), [stars([3, 2, 1])]);
  await overwrite(own, { progress: stars([1]) });
  assert.deepEqual(await dataOf(own, "progress"), [stars([1])]);
});

serverTest("a tapped device's finished game goes, in whatever order it is told", async (server) => {
  const [own, tapped] = await ownAndTapped(server);
  await sync(own, "saves", ["a", "b"].map((id) => ({ ...LINK_SAVE, id })));
  await overwrite(tapped, { saves: [], "ended-saves": ["a"] });
  assert.deepEqual((await dataOf(own, "saves")).flat().map(({ id }) => id), ["b"]);
});

serverTest("a tapped device can't use up the room for values, copies or bytes", async (server) => {
  const [own, tapped] = await ownAndTapped(server);
  const names = Array.from({ length: LIMITS.playerValues }, (_, index) => `value-${index}`);
  assert.deepEqual(
    (await overwrite(tapped, Object.fromEntries(names.map((name) => [name, 1])))).unkept,
    names,
  );
  for (let n = 0; n <= LIMITS.playerValueCopies; n++) await sync(tapped, "progress", stars([n]));
  const padded = (share) => ({
    ...PROGRESS.empty,
    bests: { ["x".repeat(share * LIMITS.playerValue)]: { time: 1, score: 1 } },
  });
  assert.deepEqual((await sync(tapped, "progress", padded(0.3))).body.unkept, []);
  assert.deepEqual((await sync(tapped, "progress", padded(0.4))).body.unkept, ["progress"]);
  const { copies, unkept } = (await sync(own, "progress", padded(0.9))).body;
  assert.deepEqual([copies.length, unkept], [2, []]);
});

serverTest("only a proved device takes a copy off the host", async (server) => {
  const [own, tapped] = await ownAndTapped(server);
  const [{ name, digest }] = (await sync(own, "waiting-records", [1])).body.copies;
  const taking = [{ name, covers: [digest], takes: true }];
  assert.deepEqual([(await send(tapped, taking)).copies.length, (await send(own, taking)).copies], [1, []]);
});
