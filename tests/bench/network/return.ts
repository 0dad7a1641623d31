// How soon the devices of a match are back after their slow link has dropped.
import { setTimeout as sleep } from "node:timers/promises";
import { figure, type Row } from "../figures.ts";
import type { Device } from "./device.ts";
import { MEGABITS, secondsFor, type SlowLink } from "./slow_link.ts";

/** Each player's time for a pair, which is brisk for level 9. */
const MOVE_INTERVAL = 2500;
const PLAY_BEFORE = 12_000;
const OUTAGE = 5000;
const LONGEST_WAIT = 50_000;
/** Whoever is dropped again within this time was not really back. */
const STEADY = 5000;
const RETURN_TARGET = 10_000;

/** Lets the devices of any match play on the slow link, drops it, and times their return. It closes them. */
export async function returnRow(what: string, link: SlowLink, devices: Device[]): Promise<Row> {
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
    baseline: `${figure(secondsFor(bytes))} s, its bytes alone`,
    target: `all within ${RETURN_TARGET / 1000} s`,
    met: back === devices.length && time <= RETURN_TARGET,
  };
}
