// A proxy on loopback that stands for one Wi-Fi link: all that the server sends shares its bandwidth.
import { type AddressInfo, connect, createServer, type Socket } from "node:net";

/** The bandwidth that the rows are measured at. */
export const MEGABITS = 5;

/** Connections take turns by packets of this size, as TCP's flows roughly do. */
const PACKET = 1460;
/** What TCP and IP add to each packet. */
const HEADERS = 40;
const PUMP_INTERVAL = 5;
/** An idle link saves up no more than this many milliseconds of its bandwidth. */
const BURST = 20;

/** `queue` is what the server has sent and the device has yet to get; null is the end of it. */
type Flow = { device: Socket; server: Socket; queue: (Uint8Array | null)[] };

export function secondsFor(bytes: number): number {
  return bytes * 8 / (MEGABITS * 1e6);
}

export class SlowLink {
  megabits = Infinity;
  /** While false, connections are refused. */
  isUp = true;
  /** While true, a new WebSocket gets no answer. */
  hangsSockets = false;
  /** Bytes that have reached the devices, with their headers. */
  delivered = 0;
  readonly #flows = new Set<Flow>();
  /** The flows that have something to send, with the next to take its turn first. */
  readonly #waiting = new Set<Flow>();
  readonly #listener = createServer((device) => this.#accept(device));
  readonly #timer = setInterval(() => this.#pump(), PUMP_INTERVAL);
  #credit = 0;
  #pumpedAt = performance.now();

  private constructor(private readonly serverPort: number) {}

  static async to(serverPort: number): Promise<SlowLink> {
    const link = new SlowLink(serverPort);
    await new Promise<void>((resolve) => link.#listener.listen(0, "127.0.0.1", resolve));
    return link;
  }

  get origin(): string {
    return `http://127.0.0.1:${(this.#listener.address() as AddressInfo).port}`;
  }

  /** Ends every connection. Set `isUp` to let new ones through. */
  cut(): void {
    this.isUp = false;
    for (const flow of this.#flows) this.#end(flow);
  }

  [Symbol.dispose](): void {
    this.cut();
    clearInterval(this.#timer);
    this.#listener.close();
  }

  #accept(device: Socket): void {
    if (!this.isUp) return void device.destroy();
    const server = connect(this.serverPort, "127.0.0.1");
    const flow: Flow = { device, server, queue: [] };
    this.#flows.add(flow);
    for (const socket of [device, server]) socket.setNoDelay(true).on("error", () => {});
    device.on("data", (bytes) => {
      if (!(this.hangsSockets && /^upgrade: websocket/im.test(bytes.toString()))) server.write(bytes);
    });
    device.on("close", () => this.#end(flow));
    server.on("data", (bytes) => this.#enqueue(flow, bytes));
    server.on("close", () => this.#enqueue(flow, null));
  }

  #enqueue(flow: Flow, bytes: Uint8Array | null): void {
    if (!this.#flows.has(flow)) return;
    flow.queue.push(bytes);
    this.#waiting.add(flow);
  }

  #pump(): void {
    const now = performance.now();
    const bytesPerMillisecond = this.megabits * 125;
    const elapsed = now - this.#pumpedAt;
    this.#credit = Math.min(this.#credit, BURST * bytesPerMillisecond) + elapsed * bytesPerMillisecond;
    this.#pumpedAt = now;
    // A flow that is added again comes round again in the same loop.
    for (const flow of this.#waiting) {
      if (this.#credit <= 0) break;
      this.#waiting.delete(flow);
      this.#sendPacket(flow);
      if (flow.queue.length > 0) this.#waiting.add(flow);
    }
  }

  #sendPacket({ device, queue }: Flow): void {
    let room = PACKET;
    while (room > 0 && queue.length > 0) {
      const bytes = queue.shift();
      if (!bytes) return void device.end();
      if (bytes.length > room) queue.unshift(bytes.subarray(room));
      device.write(bytes.subarray(0, room));
      room -= Math.min(room, bytes.length);
    }
    this.#credit -= PACKET - room + HEADERS;
    this.delivered += PACKET - room + HEADERS;
  }

  #end(flow: Flow): void {
    this.#flows.delete(flow);
    this.#waiting.delete(flow);
    flow.device.destroy();
    flow.server.destroy();
  }
}
