// One simulated connection. It keeps order, but delays, repeats and loses messages, and can be cut.

const HEARTBEAT = 1000;

export class Wire {
  #deferred = [];
  #sentAt = 0;
  #cutKnownAt = { client: Infinity, server: Infinity };

  constructor(world, client) {
    this.world = world;
    this.client = client;
    this.up = new Queue(world);
    this.down = new Queue(world);
  }

  get isCut() {
    return !this.up.open;
  }

  get isIdle() {
    return !this.isCut && this.up.queue.length === 0 && this.down.queue.length === 0;
  }

  get clientKnowsCut() {
    return this.world.time >= this.#cutKnownAt.client;
  }

  get serverKnowsCut() {
    return this.world.time >= this.#cutKnownAt.server;
  }

  send(message) {
    const text = JSON.stringify(message);
    this.up.put(text);
    if (message.t === "do" && this.world.mishap("repeated command", 0.08)) this.up.put(text);
  }

  /** A lazy message waits for the next one, as it does on the real server. */
  deliver(text, lazy) {
    this.#deferred.push(text);
    if (!lazy) this.#flush();
  }

  /** On a quiet connection the heartbeat takes the lazy messages along. */
  beat() {
    if (this.world.time - this.#sentAt >= HEARTBEAT) this.#flush();
  }

  #flush() {
    this.#sentAt = this.world.time;
    for (const text of this.#deferred.splice(0)) {
      if (text.startsWith(`{"t":"update"`) && this.world.mishap("lost update", 0.02)) continue;
      this.down.put(text);
      if (!text.startsWith(`{"t":"welcome"`) && this.world.mishap("repeated message", 0.03)) {
        this.down.put(text);
      }
    }
  }

  close() {
    this.cut();
  }

  /** Each end finds out in its own time, and goes on sending until then. */
  cut() {
    if (this.isCut) return;
    const { world } = this;
    for (const queue of [this.up, this.down]) queue.close();
    this.#cutKnownAt = {
      client: world.time + world.between(0, 1500),
      server: world.time + world.between(0, 4000),
    };
  }
}

class Queue {
  open = true;
  queue = [];

  constructor(world) {
    this.world = world;
  }

  put(text) {
    const { world } = this;
    const delay = world.between(0, world.mishap("long delay", 0.05) ? 1500 : 120);
    if (this.open) this.queue.push({ text, at: world.time + delay });
  }

  take() {
    const due = [];
    while (this.queue[0]?.at <= this.world.time) due.push(JSON.parse(this.queue.shift().text));
    return due;
  }

  close() {
    this.open = false;
    this.queue = [];
  }
}

/** A connection inside another. Its messages queue with the carrier's, and whatever cuts one cuts all. */
export class LaneWire extends Wire {
  isClosed = false;

  constructor(world, client, carrier) {
    super(world, client);
    this.carrier = carrier;
    const inside = (queue) => ({
      put: (frame) => queue.put(`{"t":"lane","lane":${this.connection},"frame":${frame}}`),
      take: () => [],
    });
    this.up = inside(carrier.up);
    this.down = inside(carrier.down);
  }

  get isCut() {
    return this.isClosed || this.carrier.isCut;
  }

  get isIdle() {
    return !this.isClosed && this.carrier.isIdle;
  }

  get serverKnowsCut() {
    return this.carrier.serverKnowsCut;
  }

  cut() {
    this.carrier.cut();
  }

  /** Ends this lane alone. */
  close() {
    if (!this.isClosed) this.up.put("null");
    this.isClosed = true;
  }
}
