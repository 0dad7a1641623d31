// What each person has earned, and where it is known to be. It uses none of the product's code.
//
// What may rightly be lost: a thing goes only with the last place that had it. A device at a new address loses what
// it alone had. A restore, or an empty host, loses the records that were entered since the backup, and the values that
// no device still has; it undoes later merges and deletes, although values that have been merged stay merged; and it
// may lose a PIN that not every device had heard of. A delete takes all that the player had.

const HOST = "host";
const ID = /[0-9A-Z]{26}/;

/** The names of the things in one copy of a value. A win is known by its time, which no two share. */
export function thingsIn(name, data) {
  if (!data) return [];
  const things = {
    progress: () => data.stars.flatMap((stars, index) => stars > 0 ? [`star ${index + 1}`] : []),
    history: () => data.recent.flatMap(({ outcome, time }) => outcome === "won" ? [`game ${time}`] : []),
    layouts: () => Object.values(data).flatMap(({ item }) => item ? [`layout ${item.name}`] : []),
    saves: () => data.map(({ id }) => `save ${id}`),
    "ended-saves": () => data.map((id) => `save ${id}`),
    "daily-tries": () => Object.values(data).map(({ id }) => `try ${id}`),
    "waiting-records": () => data.map(({ replay }) => `record ${replay.log.at(-1).at}`),
  };
  return things[name]?.() ?? [];
}

/** An account is a player as people think of them, from before the host has given them an id. */
export class Ledger {
  /** By name: the `accounts` that earned it, and its `holders`, each a token or the host with an account. */
  things = new Map();
  /** In the order in which they began: a daily board's `day`, the name of its try, and the time of each ending. */
  games = [];
  /** The tokens of guests who were brought along, of which the host has yet to hear. */
  untold = new Set();
  /** The ids that the host has deleted or merged away. */
  gone = new Set();
  /** By account: the `digits`, the `change` that set them, and whether every device `hasHeard`. */
  pins = new Map();
  /** How often the host has lost its data. */
  losses = 0;
  #accounts = new Map();
  /** By account, the number of the latest change of PIN. */
  #pinChanges = new Map();
  #merges = [];
  #gifts = [];
  /** The accounts whose devices may be about to erase them. */
  #doomed = new Set();
  #count = 0;

  /** The account of a token or an id. One that is new to the ledger is that of `same`, or else a new one. */
  accountOf(key, same) {
    if (!this.#accounts.has(key)) this.#accounts.set(key, same ? this.accountOf(same) : ++this.#count);
    return this.#accounts.get(key);
  }

  knows(key) {
    return this.#accounts.has(key);
  }

  /** Every account that has ever been merged with this one. */
  circleOf(account) {
    return reach([account], this.#merges);
  }

  /** Every account that may rightly have what these have earned. */
  heirsOf(accounts) {
    return reach(accounts, [...this.#merges, ...this.#gifts]);
  }

  earn(name, token) {
    if (!this.things.has(name)) this.things.set(name, { accounts: [], holders: [] });
    this.things.get(name).accounts.push(this.accountOf(token));
    this.hold(name, token, this.accountOf(token));
  }

  hold(name, where, account) {
    const thing = this.things.get(name);
    if (!thing || thing.isWaived || (where !== HOST && this.#doomed.has(account))) return;
    if (!thing.holders.some((one) => one.where === where && one.account === account)) {
      thing.holders.push({ where, account });
    }
  }

  /** From now on it may go. */
  waive(name) {
    if (this.things.has(name)) Object.assign(this.things.get(name), { isWaived: true, holders: [] });
  }

  /** Someone has said that the guest was them. */
  give(guest, owner) {
    const account = this.accountOf(owner);
    this.#gifts.push([this.accountOf(guest), account]);
    if (!this.#doomed.has(account)) this.untold.add(guest);
    for (const [name, { holders }] of this.things) {
      if (holders.some(({ where }) => where === guest)) this.hold(name, owner, account);
    }
    this.#release(({ where }) => where === guest);
  }

  emptyDevice(tokens) {
    for (const token of tokens) this.untold.delete(token);
    this.#release(({ where }) => tokens.includes(where));
  }

  /** Every device has heard all that the host has to say. */
  allHaveHeard() {
    this.#doomed.clear();
    for (const [account, pin] of this.pins) this.pins.set(account, { ...pin, hasHeard: true });
  }

  /** What a backup that is made now must bring back. */
  snapshot(ids) {
    const held = [...this.things].flatMap(([name, { holders }]) =>
      holders.filter(({ where }) => where === HOST).map(({ account }) => [name, account])
    );
    const accounts = ids.map((id) => this.accountOf(id));
    return { held, accounts, gone: new Set(this.gone), pins: new Map(this.pins), losses: this.losses };
  }

  /** Without a snapshot the host is empty. */
  restore({ held = [], accounts = [], gone = [], pins = new Map(), losses } = {}) {
    this.#release(({ where }) => where === HOST);
    for (const [name, account] of held) this.hold(name, HOST, account);
    this.gone = new Set(gone);
    for (const [account, pin] of this.pins) {
      // The host carries a PIN over into its own backup, and devices bring it to a host that lacks the player.
      if (accounts.includes(account) ? losses !== this.losses : !pin.hasHeard) this.pins.delete(account);
    }
    for (const [account, pin] of pins) {
      const isUnchanged = this.#pinChanges.get(account) === pin.change;
      if (isUnchanged && !this.pins.has(account)) this.pins.set(account, { ...pin, hasHeard: false });
    }
    for (const account of this.pins.keys()) if (this.circleOf(account).size > 1) this.pins.delete(account);
    this.untold.clear();
    this.losses++;
  }

  /** Learns from each request that the host has granted. */
  overhear({ method, path, token, sent }, { status, body }) {
    if (path === "player/guest") this.untold.delete(sent.token);
    if (status >= 300) return;
    const [id] = path.match(ID) ?? [];
    const account = () => this.accountOf(body.player.id);
    const lessons = {
      "PUT player": () => this.accountOf(body.player.id, token),
      "POST host/players": () => body.added.forEach(({ id }) => this.accountOf(id)),
      "POST players/ID/devices": () => this.accountOf(token, id),
      "PUT player/pin": () => this.#setPin(account(), sent.pin),
      "PATCH host/players/ID": () => this.#setPin(account(), sent.pin),
      "POST player/guest": () => this.#join(this.accountOf(sent.token), account()),
      "POST host/players/ID/merge": () => this.#merge(id, account()),
      "DELETE host/players/ID": () => this.#delete(id),
      "POST player/values": () => {
        for (const { name, text = "{}" } of sent.values) {
          for (const thing of thingsIn(name, JSON.parse(text).data)) this.hold(thing, HOST, account());
        }
      },
      "POST records": () => {
        const name = `record ${body.record.time}`;
        this.things.get(name).holders = [];
        this.hold(name, HOST, this.accountOf(token));
      },
    };
    lessons[`${method} ${path.replace(ID, "ID")}`]?.();
  }

  #setPin(account, digits) {
    if (digits === undefined) return;
    const change = ++this.#count;
    this.#pinChanges.set(account, change);
    if (digits === null) this.pins.delete(account);
    else this.pins.set(account, { digits, change, hasHeard: false });
  }

  #join(a, b) {
    this.#merges.push([a, b], [b, a]);
  }

  #merge(id, into) {
    const from = this.accountOf(id);
    this.#join(from, into);
    this.gone.add(id);
    // A restore may have left `into` with a PIN that the ledger doesn't know.
    const pin = this.pins.get(into) ?? (this.losses === 0 && this.pins.get(from));
    this.pins.delete(from);
    if (pin) this.pins.set(into, { ...pin, hasHeard: false });
  }

  #delete(id) {
    const circle = this.circleOf(this.accountOf(id));
    this.gone.add(id);
    this.untold.clear();
    for (const account of circle) {
      this.#doomed.add(account);
      this.pins.delete(account);
    }
    this.#release(({ account }) => circle.has(account));
  }

  #release(goes) {
    for (const thing of this.things.values()) thing.holders = thing.holders.filter((holder) => !goes(holder));
  }
}

function reach(starts, edges) {
  const found = new Set(starts);
  for (const one of found) for (const [from, to] of edges) if (from === one) found.add(to);
  return found;
}
