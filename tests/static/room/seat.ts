// A room's page without screens: its own session, link and storage, on a network with the faults of bad Wi-Fi.
import { COUNTDOWN } from "../../../game/room/opening.ts";
import { createRandom } from "../../../game/core/random.ts";
import { puzzleOf } from "../../../game/puzzles.ts";
import { FakeTimers, until } from "../../server/waiting.ts";
import { bundleModules, timersOver } from "../screenless.ts";
import { en } from "../wording.ts";

const load = await bundleModules([
  "core/net/directory",
  "core/net/host_connection",
  "features/room/match/own_tally",
  "features/room/room_kind",
  ...["host_link", "news", "room_link", "room_session", "visitor"].map((name) =>
    `features/room/session/${name}`
  ),
]);

class Network {
  /** What becomes of a new WebSocket: "passed", "blocked", or "hung" without an answer. */
  sockets = "passed";
  socketsTried = 0;
  /** Each frame that a WebSocket has brought. */
  frames = [];
  /** What waits to be carried either way, during a delay. */
  waiting = null;
  #ends = [];

  globalsFor({ origin }) {
    const [network, ends] = [this, this.#ends];
    const at = (url) => origin + new URL(url).pathname;
    return {
      fetch: (url, init) => fetch(at(url), init),
      EventSource: class extends EventSource {
        constructor(url) {
          super(at(url));
          ends.push(this);
        }
      },
      WebSocket: class {
        static OPEN = WebSocket.OPEN;
        constructor(url) {
          network.socketsTried++;
          if (network.sockets === "blocked") queueMicrotask(() => this.onclose());
          if (network.sockets !== "passed") return;
          ends.push(this);
          this.real = new WebSocket(at(url).replace("http", "ws"));
          for (const on of ["onopen", "onmessage", "onclose"]) {
            this.real[on] = (event) => this.#carry(() => this[on](event));
          }
          this.real.addEventListener("message", ({ data }) => network.frames.push(data));
        }
        get readyState() {
          return this.real?.readyState;
        }
        send(text) {
          this.#carry(() => this.real.send(text));
        }
        #carry(deliver) {
          if (network.waiting) network.waiting.push(deliver);
          else if (!this.isSilent) deliver();
        }
        close() {
          this.real?.close();
        }
      },
    };
  }

  /** Open WebSockets carry nothing more, and neither end is told. */
  silence() {
    for (const end of this.#ends) end.isSilent = true;
  }

  /** What WebSockets carry waits until the returned function is called. */
  delay() {
    const waiting = this.waiting = [];
    return () => {
      this.waiting = null;
      for (const deliver of waiting) deliver();
    };
  }

  /** Ends every connection, and lets no new WebSocket through. */
  cut() {
    this.sockets = "blocked";
    for (const end of this.#ends) end.close();
  }
}

/** Tabs of one browser share `items`. The page's time passes only by its `timers`, and by `until`. */
export async function openPage(server, { items = new Map(), tabItems = new Map() } = {}) {
  const [timers, network] = [new FakeTimers(), new Network()];
  const modules = await load(items, tabItems, {
    addEventListener() {},
    removeEventListener() {},
    performance: { now: () => timers.now() },
    ...timersOver(timers),
    ...network.globalsFor(server),
  });
  modules.addWords({ en });
  return Object.assign(new Page(), modules, { server, timers, network, items, tabItems });
}

/** A page that has been let into the room of a protocol player, its `rival`. */
export async function joinRival(server, settings) {
  const [rival] = await server.fillRoom(1, settings);
  const page = await openPage(server);
  await page.enter(rival.room.id).seated();
  return { page, rival, state: () => server.roomState(rival.room.id) };
}

class Page {
  /** What the page has told its player about their own play. */
  toasts = [];
  #random = createRandom(1);

  /** As the room's screen does. */
  enter(id) {
    this.link = new this.HostLink(id, new this.Visitor("player"));
    this.session = new this.RoomSession(this.link, this.heldInTab, () => this.PLAIN_ROOM);
    this.countOwnMoves(this.session);
    this.reportPlay(this.session, { toast: (text) => this.toasts.push(text), play() {} });
    return this;
  }

  get replica() {
    return this.session.replica;
  }

  /** The page's time passes meanwhile, too slowly for a connection to seem dead. */
  until(condition) {
    return until(() => (this.timers.advance(5), condition()), String(condition));
  }

  seated() {
    return this.until(() => this.replica.online);
  }

  /** Waits until the server has stored or refused all that the page has sent. */
  settled() {
    return this.until(() => this.replica.held.pending.length === 0);
  }

  async startMatch(...players) {
    for (const player of players) await player.ready();
    this.session.do({ do: "ready", ready: true });
    const { startsAt } = await this.until(() => this.replica.room.match);
    await this.server.pass(COUNTDOWN);
    this.link.send({ t: "ping" });
    await this.until(() => this.session.now() >= startsAt && players.every(({ now }) => now >= startsAt));
  }

  move(action) {
    const { position } = this.replica.round();
    const refusal = this.session.play(action ?? puzzleOf(position).bots.plan(position, this.#random)[0]);
    if (refusal) throw new Error(`The move was refused: ${refusal}`);
  }

  /** The tab is loaded again, and nothing is disposed of. */
  reload() {
    this.network.cut();
    return openPage(this.server, this);
  }
}
