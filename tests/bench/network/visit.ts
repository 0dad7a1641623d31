// What a real browser asks of the host between opening a room's link and its lobby, to be asked again without one.
import assert from "node:assert/strict";
import { Agent, request } from "node:http";
import type { Hello } from "../../../game/room/messages.ts";
import { Device } from "./device.ts";

/** As many as a browser opens to one host. */
const CONNECTIONS = 6;
/** Milliseconds added to each answer while recording, so that what is asked for together is seen to be. */
const LATENCY = 300;

type Request = {
  method: string;
  path: string;
  headers: Record<string, string>;
  body?: string;
  status: number;
};
/** A step waits for the earlier ones that were `done` when the browser began it. */
type Step = { after: number[]; isDone: boolean; request?: Request; hello?: Hello };
export type Visit = Step[];

/** `visitors` opens the pages, and `lobby` is a selector for what the device then shows. */
export async function recordVisit(visitors, hash: string, lobby: string, device: object): Promise<Visit> {
  const visit: Visit = [];
  const begin = (): Step => {
    visit.push({ after: visit.flatMap(({ isDone }, index) => isDone ? [index] : []), isDone: false });
    return visit.at(-1)!;
  };
  const readings: Promise<void>[] = [];
  async function read(asked, step: Step): Promise<void> {
    const response = await asked.response();
    await response.finished();
    step.isDone = true;
    const { pathname, search } = new URL(asked.url());
    const { host: _host, origin: _origin, ...headers } = await asked.allHeaders();
    const body = asked.postData() ?? undefined;
    step.request = {
      method: asked.method(),
      path: pathname + search,
      headers,
      body,
      status: response.status(),
    };
  }
  const page = await visitors.open(hash, {
    ...device,
    async prepare(page) {
      const devtools = await page.context().newCDPSession(page);
      await devtools.send("Network.enable");
      const conditions = { offline: false, latency: LATENCY, downloadThroughput: -1, uploadThroughput: -1 };
      await devtools.send("Network.emulateNetworkConditions", conditions);
      page.on("request", (asked) => asked.url().startsWith("http") && readings.push(read(asked, begin())));
      page.on("websocket", (socket) => {
        const step = begin();
        socket.once("framesent", ({ payload }) => step.hello = JSON.parse(payload));
        socket.once("framereceived", () => step.isDone = true);
      });
    },
  });
  await page.waitForSelector(lobby);
  for (let count = 0; count < readings.length; await page.waitForTimeout(LATENCY)) {
    count = (await Promise.all(readings)).length;
  }
  const recorded = visit.filter(({ request, hello }) => request ?? hello);
  assert.equal(recorded.length, visit.length, "a step of the visit had not ended");
  await visitors.closeAll();
  return recorded;
}

/** Makes the visit again as a new device, into `room`. It ends when the device has all that the browser had. */
export async function replayVisit(visit: Visit, origin: string, room: string): Promise<Device> {
  const agent = new Agent({ keepAlive: true, maxSockets: CONNECTIONS });
  const steps: Promise<Device | void>[] = [];
  for (const { after, request, hello } of visit) {
    const ready = Promise.all(after.map((index) => steps[index]));
    steps.push(ready.then(() => {
      if (request) return ask(request, origin, agent);
      const { as, unnamed, packed } = hello!;
      return Device.join({ room, as, unnamed, packed });
    }));
  }
  const results = await Promise.all(steps).finally(() => agent.destroy());
  return results.find((result) => result !== undefined)!;
}

function ask({ method, path, headers, body, status }: Request, origin: string, agent: Agent): Promise<void> {
  return new Promise((resolve, reject) =>
    request(origin + path, { method, headers, agent }, (response) => {
      if (response.statusCode !== status) reject(new Error(`${path} answered ${response.statusCode}`));
      response.on("end", resolve).on("error", reject).resume();
    }).on("error", reject).end(body)
  );
}
