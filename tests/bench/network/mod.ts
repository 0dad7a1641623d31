// The network group: how soon a full room is back after its slow link has dropped.
import { setTimeout as sleep } from "node:timers/promises";
import { ulid } from "ulid";
import { LIMITS } from "../../../game/limits.ts";
import { figure, type Row } from "../figures.ts";
import { startGameServer } from "../relay/processes.ts";
import { closePage, Device, openPageAt } from "./device.ts";
import { SlowLink } from "./slow_link.ts";

const MEGABITS = 5;
/** Each player's time for a pair, which is brisk for level 9. */
const MOVE_INTERVAL = 2500;
const PLAY_BEFORE = 12_000;
const OUTAGE = 5000;
const LONGEST_WAIT = 50_000;
/** Whoever is dropped again within this time was not really back. */
const STEADY = 5000;
const RETURN_TARGET = 10_000;
const FALLBACK_TARGET = 6000;

export async function measureNetwork(): Promise<Row[]> {
  await using server = await startGameServer();
  using link = await SlowLink.to(server.port);
  openPageAt(link.origin);
  try {
    const fallback = await fallbackRow(link);
    const what = `A race of ${LIMITS.raceSeats} with ${LIMITS.spectators} watching`;
    return [await returnRow(what, link, await startRace(LIMITS.raceSeats, LIMITS.spectators)), fallback];
  } finally {
    closePage();
  }
}

async function startRace(seats: number, watchers: number): Promise<Device[]> {
  const room = ulid();
  const devices = [await Device.join({ room, as: "player", create: true })];
  await devices[0].do({ do: "settings", changes: { level: 9, seats } });
  while (devices.length < seats + watchers) {
    devices.push(await Device.join({ room, as: devices.length < seats ? "player" : "watcher" }));
  }
  await Promise.all(devices.slice(0, seats).map((device) => device.do({ do: "ready", ready: true })));
  return devices;
}

/** Lets the devices of any match play on the slow link, drops it, and times their return. It closes them. */
async function returnRow(what: string, link: SlowLink, devices: Device[]): Promise<Row> {
  let turn = 0;
  const started = performance.now();
  const playing = setInterval(() => {
    const due = (performance.now() - started) / MOVE_INTERVAL * devices.length;
    // A stride spreads the players, who come first, over the interval.
    while (turn < due) devices[turn++ * 7919 % devices.length].move();
  }, MOVE_INTERVAL / devices.length);
  link.megabits = MEGABITS;
  await sleep(PLAY_BEFORE);
  link.cut();
  await sleep(OUTAGE);

  const countBack = (): number => devices.filter(({ replica }) => replica.online).length;
  const [mendedAt, before] = [performance.now(), link.delivered];
  let [time, bytes] = [0, 0];
  link.isUp = true;
  for (let elapsed = 0; elapsed < Math.min(time + STEADY, LONGEST_WAIT);) {
    const wasShort = countBack() < devices.length;
    await sleep(20);
    elapsed = performance.now() - mendedAt;
    if (wasShort) [time, bytes] = [elapsed, link.delivered - before];
  }
  const back = countBack();
  clearInterval(playing);
  for (const device of devices) device.close();
  return {
    what: `${what}, back after a drop, ${MEGABITS} Mbit/s`,
    measured: `${back} of ${devices.length} in ${figure(time / 1000)} s, ${figure(bytes / 1e6)} MB`,
    baseline: "",
    target: `all within ${RETURN_TARGET / 1000} s`,
    met: back === devices.length && time <= RETURN_TARGET,
  };
}

async function fallbackRow(link: SlowLink): Promise<Row> {
  link.hangsSockets = true;
  const started = performance.now();
  const device = await Device.join({ room: ulid(), as: "player", create: true });
  const time = performance.now() - started;
  device.close();
  link.hangsSockets = false;
  return {
    what: "Into a room where WebSockets hang",
    measured: `${figure(time / 1000)} s`,
    baseline: "",
    target: `within ${FALLBACK_TARGET / 1000} s`,
    met: time <= FALLBACK_TARGET,
  };
}
