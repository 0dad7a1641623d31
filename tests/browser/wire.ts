// The network between one device and the test's server, with the faults of bad Wi-Fi.
import { connect, createServer } from "node:net";
import { LAN_NAME } from "./chromium.ts";

export class Wire {
  /** What becomes of a new WebSocket: "passed", "blocked", or "hung" without an answer. */
  sockets = "passed";
  socketsTried = 0;
  #isCut = false;
  #links = new Set();
  #listener = createServer((near) => this.#accept(near));
  #port;

  /** A device that opens the wire's `origin` reaches the site through it. */
  static async to(site) {
    const wire = new Wire();
    wire.#port = site.server.port;
    await new Promise((resolve) => wire.#listener.listen(0, "127.0.0.1", resolve));
    wire.origin = `http://${LAN_NAME}:${wire.#listener.address().port}`;
    return wire;
  }

  /** Ends every connection, and lets no new one through until `mend`. */
  cut() {
    this.#isCut = true;
    for (const socket of this.#ends) socket.destroy();
  }

  mend() {
    this.#isCut = false;
  }

  /** Open WebSockets carry nothing more, and neither end is told. */
  silence() {
    for (const link of this.#links) link.isSilent ||= link.isSocket;
  }

  /** Whatever is sent either way waits until the returned function is called. */
  delay() {
    const sockets = this.#ends;
    for (const socket of sockets) socket.pause();
    return () => sockets.forEach((socket) => socket.resume());
  }

  [Symbol.dispose]() {
    this.cut();
    this.#listener.close();
  }

  get #ends() {
    return [...this.#links].flatMap(({ ends }) => ends);
  }

  #accept(near) {
    if (this.#isCut) return near.destroy();
    const far = connect(this.#port, "127.0.0.1");
    const link = { ends: [near, far], isSocket: false, isSilent: false };
    this.#links.add(link);
    near.once("data", (request) => {
      link.isSocket = /^upgrade: websocket/im.test(request.toString());
      if (!link.isSocket) return;
      this.socketsTried++;
      link.isSilent = this.sockets !== "passed";
      if (this.sockets === "blocked") link.ends.forEach((socket) => socket.destroy());
    });
    for (const [from, to] of [[near, far], [far, near]]) {
      from.setNoDelay(true);
      from.on("data", (bytes) => link.isSilent || to.write(bytes));
      from.on("close", () => link.isSilent || to.end());
      from.on("error", () => {});
    }
  }
}
