// A tab without screens: the page's own modules for a room of one screen, with storage and timers of the test's.
import { puzzleOf } from "../../../game/puzzles.ts";
import { createRandom } from "../../../game/core/random.ts";
import { COUNTDOWN } from "../../../game/room/opening.ts";
import { FakeTimers, until } from "../../server/waiting.ts";
import { bundleModules, timersOver } from "../screenless.ts";

const load = await bundleModules([
  "core/net/player_sync",
  "core/storage/players",
  "features/players/becoming",
  "features/players/guest",
  "features/players/history",
  "features/players/naming",
  "features/series/results/browser_results",
  "features/series/results/requests",
  ...["decks", "here_room", "kept_screens", "occupant", "page_host", "plan"].map((name) =>
    `features/here/seats/${name}`
  ),
]);

/** Tabs of one browser share `items`, and a tab that is loaded again has its `tabItems`. The `server` may be null. */
export async function openTab(server, { items = new Map(), tabItems = new Map() } = {}) {
  const [timers, events, sockets] = [new FakeTimers(), new EventTarget(), []];
  const link = { server, isMute: false };
  const globals = {
    addEventListener: events.addEventListener.bind(events),
    removeEventListener: events.removeEventListener.bind(events),
    performance: { now: () => (server?.timers ?? timers).now() },
    ...timersOver(timers),
    WebSocket: class extends WebSocket {
      constructor() {
        super(`${link.server.origin.replace("http", "ws")}/api/socket`);
        sockets.push(this);
      }
      send(text) {
        if (!link.isMute) super.send(text);
      }
    },
    fetch(url, init) {
      const { pathname, search } = new URL(url);
      return link.server
        ? fetch(link.server.origin + pathname + search, init)
        : Promise.reject(new TypeError());
    },
  };
  const page = await load(items, tabItems, globals);
  return Object.assign(new Tab(), page, { server, link, timers, events, sockets, items, tabItems });
}

class Tab {
  #random = createRandom(1);

  get room() {
    return this.here.lead.replica.room;
  }

  /** What stands at each zone, as the room has it. */
  get standing() {
    return this.room.members.filter(({ zone }) => zone).sort((a, b) => a.zone - b.zone).map(({ name }) =>
      name
    );
  }

  open(occupants, series = {}) {
    const opening = { series: { kind: "party", rounds: 3, game: { level: 1 }, ...series }, occupants };
    return this.enter(this.planRoom("here", opening, !this.server));
  }

  async enter(plan, isSeated = () => this.here.isSeated) {
    this.here = new this.HereRoom(plan, () => {});
    await this.until(isSeated);
    return this.here;
  }

  /** The page's time passes meanwhile, too slowly for a connection to seem dead. */
  until(condition) {
    return until(() => (this.timers.advance(5), condition()), String(condition));
  }

  seated() {
    return this.until(() => this.here.isSeated);
  }

  async do(command) {
    this.here.lead.do(command);
    await this.until(() => this.here.lead.replica.held.pending.length === 0);
  }

  async startRound() {
    await this.do({ do: "next", round: this.room.series.round });
    await this.until(() => this.room.series.phase === "playing");
    (this.server?.timers ?? this.timers).advance(COUNTDOWN);
    await this.until(() =>
      this.here.zones.every(({ session }) => session.replica.room.series.phase === "playing")
    );
  }

  move({ session }) {
    const { position } = session.replica.round();
    const refusal = session.play(puzzleOf(position).bots.plan(position, this.#random)[0]);
    if (refusal) throw new Error(`The move was refused: ${refusal}`);
  }

  /** The zones finish from left to right. */
  async playRound() {
    await this.startRound();
    for (const zone of this.here.zones) {
      (this.server?.timers ?? this.timers).advance(100);
      while (zone.session.replica.round().position.left > 0) this.move(zone);
      await this.until(() => zone.session.replica.unconfirmed().length === 0);
    }
    await this.until(() =>
      [this.here.lead, ...this.here.zones.map(({ session }) => session)].every(({ replica }) =>
        replica.room.match.verdict
      )
    );
  }

  /** As when the tab is closed or reloaded: nothing is disposed of. */
  async shut() {
    this.events.dispatchEvent(new Event("pagehide"));
    for (const socket of this.sockets) socket.close();
    await until(() => this.sockets.every(({ readyState }) => readyState === WebSocket.CLOSED));
  }
}
