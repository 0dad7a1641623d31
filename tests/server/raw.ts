// Clients on a bare TCP connection, for what `fetch` and `WebSocket` won't do: any Host, and not reading.
import { Buffer } from "node:buffer";
import { inTime } from "./waiting.ts";

export class RawClient {
  #connection;

  static async open(port) {
    const client = new RawClient();
    client.#connection = await Deno.connect({ hostname: "127.0.0.1", port: Number(port) });
    return client;
  }

  /** Resolves with false once the server takes no more. */
  async write(data) {
    try {
      for (let rest = Buffer.from(data); rest.length > 0;) {
        rest = rest.subarray(await this.#connection.write(rest));
      }
      return true;
    } catch {
      return false;
    }
  }

  /** Reads until what has come fits the pattern or the connection ends. Each byte is one character. */
  async readUntil(pattern) {
    let text = "";
    const buffer = Buffer.alloc(65536);
    while (!pattern.test(text.slice(-buffer.length))) {
      const length = await inTime(this.#connection.read(buffer).catch(() => null), "an answer");
      if (length === null) break;
      text += buffer.toString("latin1", 0, length);
    }
    return text;
  }

  close() {
    this.#connection.close();
  }
}

export const UPGRADE = {
  "connection": "upgrade",
  "upgrade": "websocket",
  "sec-websocket-version": "13",
  "sec-websocket-key": "dGhlIHNhbXBsZSBub25jZQ==",
};

export function requestHead(method, path, headers = {}) {
  const lines = Object.entries({ host: "127.0.0.1", ...headers }).map(([name, value]) =>
    `${name}: ${value}\r\n`
  );
  return `${method} ${path} HTTP/1.1\r\n${lines.join("")}\r\n`;
}

/** Resolves with the status, the head as text, the body and any refusal's code. */
export async function rawRequest(port, method, path, headers = {}) {
  const client = await RawClient.open(port);
  try {
    await client.write(requestHead(method, path, { connection: "close", ...headers }));
    const text = await client.readUntil(/^HTTP\/1.1 101 |"(refused|isHost)".*}$/);
    const [head] = text.split("\r\n\r\n");
    const body = Buffer.from(text.slice(head.length + 4), "latin1");
    return { status: Number(head.slice(9, 12)), head, body, refused: /"refused":"(.*?)"/.exec(text)?.[1] };
  } finally {
    client.close();
  }
}

/** A WebSocket that reads and answers nothing of its own accord. */
export async function rawSocket(port) {
  const client = await RawClient.open(port);
  await client.write(requestHead("GET", "/api/socket", UPGRADE));
  await client.readUntil(/\r\n\r\n/);
  return client;
}

/** A text frame of less than 64 KiB, with a mask of zeros. */
export function frame(message) {
  const payload = Buffer.from(JSON.stringify(message));
  const { length } = payload;
  const size = length < 126 ? [0x80 | length] : [0x80 | 126, length >> 8, length & 0xff];
  return Buffer.concat([Buffer.from([0x81, ...size, 0, 0, 0, 0]), payload]);
}
