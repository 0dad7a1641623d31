// The class group: how soon a whole class and its TV are in the lobby over one slow link, and back after a drop.
import { join } from "node:path";
import { ulid } from "ulid";
import { formatDeckRef } from "../../../game/decks/deck.ts";
import { LIMITS } from "../../../game/core/limits.ts";
import { bundleServer } from "../../../server/build/bundle.ts";
import { LAN_NAME, launchChromium } from "../../browser/chromium.ts";
import { SCREENS, Visitors } from "../../browser/site.ts";
import { tempFolder } from "../../server/harness.ts";
import { Program } from "../../server/program.ts";
import { until } from "../../server/waiting.ts";
import { figure, type Row } from "../figures.ts";
import { PHONE } from "../in_chromium.ts";
import { closePage, Device, openPageAt, prepareDevices } from "./device.ts";
import { returnRow } from "./return.ts";
import { MEGABITS, secondsFor, SlowLink } from "./slow_link.ts";
import { recordVisit, replayVisit, type Visit } from "./visit.ts";

const PUPILS = LIMITS.seriesSeats;
const WHAT = `A class of ${PUPILS} and a TV`;
const WORDS = 40;
/** Its words are the longest on the wire. */
const LOCALE = "zh-TW";
const LOBBY_TARGET = 26_000;

export async function measureClass(): Promise<Row[]> {
  const folder = tempFolder();
  const script = join(folder, "lianliankan.js");
  await bundleServer(script);
  const server = await new Program({
    dataDir: join(folder, "data"),
    script,
    args: ["--allow-host", LAN_NAME],
  }).ready();
  using link = await SlowLink.to(Number(server.port));
  openPageAt(link.origin);
  try {
    const deck = await postWords();
    const visits = await recordVisits(link.origin, await openClass(deck));
    const teacher = await openClass(deck);
    const { row, devices } = await enter(link, teacher, visits);
    // The largest boards, which also last until everyone is back.
    await teacher.do({ do: "plan", changes: { deck: null, level: 9 } });
    await teacher.do({ do: "start" });
    await until(() => devices.slice(1).every(({ replica }) => replica.round()), "the pupils' boards");
    return [row, await returnRow(`${WHAT} with their teacher`, link, [...devices, teacher])];
  } finally {
    closePage();
    await server.kill();
    Deno.removeSync(folder, { recursive: true });
  }
}

async function postWords(): Promise<string> {
  const cards = Array.from(
    { length: WORDS },
    (_, n) => ({ front: { text: `word ${n}` }, back: { text: `生词${n}` } }),
  );
  const body = JSON.stringify({ name: "This week", cards });
  const answer = await fetch("api/decks", {
    method: "POST",
    headers: { "content-type": "application/json" },
    body,
  });
  return formatDeckRef(await answer.json());
}

function openClass(deck: string): Promise<Device> {
  const series = { kind: "class", game: { deck } } as const;
  return Device.join({ room: ulid(), as: "player", create: true, series });
}

/** It closes the teacher, whose room serves only for this. */
async function recordVisits(origin: string, teacher: Device): Promise<Record<"pupil" | "tv", Visit>> {
  const browser = await launchChromium();
  try {
    const visitors = new Visitors(browser, origin.replace("127.0.0.1", LAN_NAME));
    const hash = `#/room/${teacher.replica.room!.id}`;
    return {
      pupil: await recordVisit(visitors, hash, "[data-phase=lobby]", { ...PHONE, locale: LOCALE }),
      tv: await recordVisit(visitors, `${hash}/screen`, ".qr path", {
        viewport: SCREENS.desktop,
        locale: LOCALE,
      }),
    };
  } finally {
    teacher.close();
    await browser.close();
  }
}

/** All open the link at the same moment, with empty caches. The TV is the first of the `devices`. */
async function enter(
  link: SlowLink,
  teacher: Device,
  { pupil, tv }: Record<"pupil" | "tv", Visit>,
): Promise<{ row: Row; devices: Device[] }> {
  const room = teacher.replica.room!.id;
  await prepareDevices(PUPILS + 1);
  link.megabits = MEGABITS;
  const [started, before] = [performance.now(), link.delivered];
  const devices = await Promise.all(
    [tv, ...Array(PUPILS).fill(pupil)].map((visit) => replayVisit(visit, link.origin, room)),
  );
  const seesAll = ({ replica }: Device): boolean =>
    replica.online &&
    replica.room!.members.filter(({ role, away }) => role === "seated" && away === null).length === PUPILS;
  await until(() => devices.every(seesAll), "every device to list the whole class");
  const [time, bytes] = [performance.now() - started, link.delivered - before];
  const requests = pupil.filter(({ request }) => request).length;
  const row = {
    what: `${WHAT}, from the link to the lobby, ${MEGABITS} Mbit/s`,
    measured: `${figure(time / 1000)} s, ${figure(bytes / 1e6)} MB; ${requests} requests a pupil`,
    baseline: `${figure(secondsFor(bytes))} s, its bytes alone`,
    target: `all within ${LOBBY_TARGET / 1000} s`,
    met: time <= LOBBY_TARGET,
  };
  return { row, devices };
}
