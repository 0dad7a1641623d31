// What is done at the host: to its list of players, and to its data as a whole.
import assert from "node:assert/strict";
import { checkPins } from "./checking.ts";
import { NAMES } from "./choosing.ts";

/** Longer than any request is on its way. */
const DOWNTIME = 20_000;

export async function addClass(world) {
  const names = `${world.pick(NAMES)}\nPupil ${world.nextNumber()}`;
  await world.host.ask("POST", "host/players", { names, group: "3B" });
}

export async function editPlayer(world) {
  const player = world.pick(await world.host.players());
  const number = world.nextNumber();
  const pin = `${1000 + number}`;
  const edits = world.pick([{ name: `Renamed ${number}` }, { pin }, { pin }, { pin: null }]);
  if (player) await world.host.ask("PATCH", `host/players/${player.id}`, edits);
  if (player && edits.name) world.note("rename");
}

export async function mergePlayers(world) {
  const players = await world.host.players();
  const [from, into] = [world.pick(players), world.pick(players)];
  if (from === into) return;
  await world.host.ask("POST", `host/players/${from.id}/merge`, { into: into.id });
  world.note("merge");
}

export async function deletePlayer(world) {
  const player = world.pick(await world.host.players());
  if (!player) return;
  await world.host.ask("DELETE", `host/players/${player.id}`);
  world.note("delete");
}

/** Someone taps a name, and then tries all that would take something from the player. */
export async function meddle(world) {
  const { host } = world;
  const player = world.pick(await host.players());
  const token = `${world.nextNumber()}`.padStart(32, "0");
  if (!player || (await host.ask("POST", `players/${player.id}/devices`, {}, token)).refused) return;
  const { copies } = await host.ask("POST", "player/values", { values: [] }, token);
  const values = copies.map(({ name, text }) => {
    const removed = Object.keys(JSON.parse(text).data).map((id) => [id, { at: 2 ** 50, item: null }]);
    const data = name === "layouts" ? Object.fromEntries(removed) : null;
    return { name, covers: copies.map(({ digest }) => digest), text: JSON.stringify({ v: 1, data }) };
  });
  await host.ask("POST", "player/values", { values }, token);
  await host.ask("PUT", "player", { name: "Meddled" }, token);
  await host.ask("PUT", "player/pin", { pin: "9999" }, token);
  const { name, hasPin } = (await host.players()).find(({ id }) => id === player.id);
  assert.deepEqual([name, hasPin], [player.name, false], "a tap changed a player");
  world.note("meddling");
}

export async function backUp(world) {
  const ids = (await world.host.players()).map(({ id }) => id);
  world.backups.push({ file: await world.host.backUp(), snapshot: world.ledger.snapshot(ids) });
}

export async function restoreAny(world) {
  if (world.backups.length > 0) await restore(world, world.pick(world.backups));
}

async function restore(world, backup) {
  await whileDown(world, () => world.host.restore(backup.file));
  world.ledger.restore(backup.snapshot);
  await checkPins(world);
  world.note(backup === world.backups.at(-1) ? "restore" : "restore of an older backup");
}

/** A new PC starts empty. Usually the old one's data follows, after the devices have had time to find it so. */
export async function moveHost(world) {
  const { host } = world;
  const isPlanned = world.chance(0.7);
  if (isPlanned) await backUp(world);
  await whileDown(world, () => (host.stop(), host.start()));
  world.ledger.restore();
  world.note("empty host");
  for (const device of world.devices) if (device.isOnline) device.setOnline(true);
  await world.clock.pass(world.between(0, 2000));
  await checkPins(world);
  if (isPlanned) await restore(world, world.backups.at(-1));
}

async function whileDown(world, work) {
  world.host.isUp = false;
  await world.clock.pass(DOWNTIME);
  await work();
  world.host.isUp = true;
}
