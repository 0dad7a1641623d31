// A phone without a screen: the page's own connection and replica, running outside a browser.
import { unpack } from "../../../game/room/packing.ts";
import { puzzleOf } from "../../../game/puzzles.ts";
import type { Hello, RoomCommand } from "../../../game/room/messages.ts";
import { Replica } from "../../../game/room/replica.ts";
import type { HostConnection } from "../../../static/core/net/host_connection.ts";
import { newSecret } from "../../server/player.ts";
import { until } from "../../server/waiting.ts";

let devices = 0;

/** Gives the page's modules the little that they read of a browser. All devices share this address. */
export function openPageAt(origin: string): void {
  const globals = {
    location: new URL(origin),
    document: { baseURI: `${origin}/`, hidden: false, getElementById: () => null },
    localStorage: { getItem: () => null, setItem() {} },
  };
  for (const [name, value] of Object.entries(globals)) {
    Object.defineProperty(globalThis, name, { value, configurable: true });
  }
  // A browser resolves these against the page's address.
  Object.assign(globalThis, {
    fetch: (path: string, init: RequestInit) => REAL.fetch(new URL(path, origin), init),
    EventSource: class extends REAL.EventSource {
      constructor(path: string) {
        super(new URL(path, origin).href);
      }
    },
  });
}

const REAL = { fetch, EventSource };

/** Undoes what `openPageAt` did to the functions that other benchmarks use. */
export function closePage(): void {
  Object.assign(globalThis, REAL);
}

/** Each device gets its own copy of the module, which remembers the transport that worked last. */
function connectionFor(device: number) {
  return import(`../../../static/core/net/host_connection.ts?device=${device}`);
}

/** Compiles the next devices' modules ahead, or the link would stand still meanwhile in this one process. */
export async function prepareDevices(count: number): Promise<void> {
  for (let next = 1; next <= count; next++) await connectionFor(devices + next);
}

export class Device {
  readonly replica = new Replica((message) => this.#connection.send(message));
  #connection!: HostConnection;
  #now = 0;

  static async join(hello: Pick<Hello, "room" | "as"> & Partial<Hello>): Promise<Device> {
    const number = ++devices;
    const page = await connectionFor(number);
    const device = new Device();
    const greeting = {
      t: "hello",
      ...page.GREETING,
      packed: true,
      token: newSecret(),
      name: `Pupil ${number}`,
      ...hello,
    };
    device.#connection = new (page.HostConnection as typeof HostConnection)({
      greeting: () => greeting,
      unpack,
      down: () => device.replica.disconnect(),
      message(message) {
        if ("now" in message) device.#now = message.now;
        device.replica.receive(message);
      },
    });
    await until(() => device.replica.online, "a welcome");
    return device;
  }

  async do(command: RoomCommand): Promise<void> {
    this.replica.submit(command, this.#now);
    await until(() => this.replica.held.pending.length === 0, "an answer");
  }

  /** Makes a move if it has a board and a connection. */
  move(): void {
    const position = this.replica.online && this.replica.round()?.position;
    if (position && position.left > 0) {
      this.replica.play(puzzleOf(position).bots.plan(position, Math.random)[0], this.#now);
    }
  }

  close(): void {
    this.#connection.close();
  }
}
