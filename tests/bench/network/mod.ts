// The network group: how soon a full room is back after its slow link has dropped.
import { ulid } from "ulid";
import { LIMITS } from "../../../game/core/limits.ts";
import { figure, type Row } from "../figures.ts";
import { startGameServer } from "../relay/processes.ts";
import { closePage, Device, openPageAt } from "./device.ts";
import { returnRow } from "./return.ts";
import { SlowLink } from "./slow_link.ts";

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
