// A few seeded days of some devices, their players and one host. It throws if anything is lost or filed wrongly.
import { dayOf } from "../../../../game/core/day.ts";
import { createRandom, mixSeed } from "../../../../game/core/random.ts";
import { check } from "./checking.ts";
import { changePin, chooseSomeone, rename, typeName } from "./choosing.ts";
import { Clock } from "./clock.ts";
import { Device } from "./device.ts";
import { Host } from "./host.ts";
import * as hosting from "./hosting.ts";
import { Ledger } from "./ledger.ts";
import { earnStar, keepLayout, playDaily, playDeal, removeLayout } from "./playing.ts";

const HOUR = 3_600_000;
const CHECKS = 3;
const DEEDS_BETWEEN_CHECKS = 22;

/** The host's list is changed at any moment, also while a device waits for an answer. */
const soon = (deed) =>
  function atTheHost(world) {
    world.clock.after(world.between(0, 300), () => world.host.isUp && deed(world));
  };

/** Each with how often it happens. */
const DEEDS = [
  [10, chooseSomeone],
  [6, typeName],
  [1, rename],
  [6, changePin],
  [5, earnStar],
  [3, keepLayout],
  [1, removeLayout],
  [5, playDeal],
  [6, playDaily],
  [5, switchNetwork],
  [1, reload],
  [1, changeAddress],
  [1, soon(hosting.addClass)],
  [3, soon(hosting.editPlayer)],
  [2, soon(hosting.mergePlayers)],
  [1, soon(hosting.deletePlayer)],
  [2, soon(hosting.meddle)],
];
/** The ledger must allow for more once the host has lost data, so these happen only in every second world. */
const LOSSES = [[3, hosting.backUp], [3, hosting.restoreAny], [2, hosting.moveHost]];

function switchNetwork(world, device) {
  device.setOnline(!device.isOnline, world.chance(0.5));
}

function reload(_, device) {
  return device.open();
}

async function changeAddress(world, device) {
  world.ledger.emptyDevice(device.players.map(({ token }) => token));
  await device.openEmpty();
  world.note("new address");
}

/** Resolves with the names of the things that happened, and a digest of all that was said. `log` is told each step. */
export async function simulatePlayers(seed, log) {
  const world = new World(seed, log);
  await world.host.start();
  try {
    await world.run(seed % 2 === 0 ? DEEDS : [...DEEDS, ...LOSSES]);
  } finally {
    await world.host.stop();
  }
  return { notes: world.notes, digest: world.digest };
}

class World {
  clock = new Clock(new Date(2027, 2, 1, 9).getTime());
  host = new Host(this);
  ledger = new Ledger();
  devices = [];
  backups = [];
  /** The names of which someone has said that they are another of that name. */
  namesakes = new Set();
  /** The errors that the host or a page has logged. */
  faults = [];
  notes = new Set();
  /** How many requests have done more than ask for news. */
  tellings = 0;
  digest = 0;
  isStormy = true;
  #number = 0;

  constructor(seed, private readonly log) {
    this.random = createRandom(seed);
  }

  get today() {
    return dayOf(new Date(this.clock.now));
  }

  between(least, most) {
    return least + Math.floor(this.random() * (most - least + 1));
  }

  chance(probability) {
    return this.random() < probability;
  }

  pick(all) {
    return all[this.between(0, all.length - 1)];
  }

  newSeed() {
    return this.between(0, 2 ** 32 - 1);
  }

  nextNumber() {
    return ++this.#number;
  }

  note(name) {
    this.notes.add(name);
    this.log?.(`  (${name})`);
  }

  mishap(name, probability) {
    const happens = this.isStormy && this.chance(probability);
    if (happens) this.note(name);
    return happens;
  }

  overhear(request, answer) {
    const { method, path, token = "", sent } = request;
    this.digest = mixSeed(this.digest, JSON.stringify([request, answer]));
    this.log?.(
      `    ${token.slice(0, 4)} ${method} ${path} ${JSON.stringify(sent)} → ${JSON.stringify(answer.body)}`,
    );
    const isAsking = method === "GET" || path === "device" || sent.values?.every(({ text }) => !text);
    if (!isAsking) this.tellings++;
    this.ledger.overhear(request, answer);
  }

  async run(weighted) {
    const deeds = weighted.flatMap(([weight, deed]) => Array(weight).fill(deed));
    for (let count = this.between(2, 4); count > 0; count--) {
      const device = new Device(this, `127.0.0.${count + 1}`, this.pick([0, 0, -3 * HOUR, 5 * HOUR]));
      this.devices.push(device);
      await device.openEmpty();
    }
    for (let checks = 0; checks < CHECKS; checks++) {
      for (let done = 0; done < DEEDS_BETWEEN_CHECKS; done++) {
        const [deed, device] = [this.pick(deeds), this.pick(this.devices)];
        const { token, name } = device.page.me();
        this.log?.(
          `${device.name}${device.isOnline ? "" : " offline"} as ${token.slice(0, 4)} ${name}: ${deed.name}`,
        );
        await deed(this, device);
        await this.clock.pass(this.pick([0, 50, 300, 1000, 4000]));
      }
      this.log?.("check");
      await check(this);
      if (this.chance(0.3)) this.clock.skip(24 * HOUR);
    }
  }
}
