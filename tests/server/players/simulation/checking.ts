// Brings every device online, and holds the host and the devices against the ledger.
import assert from "node:assert/strict";
import { signIn } from "./choosing.ts";
import { thingsIn } from "./ledger.ts";

const VALUES = ["progress", "history", "layouts", "saves", "ended-saves", "daily-tries"];
/** Longer than a page goes without asking for the values of a player who isn't playing. */
const REST = 11 * 60_000;

export async function check(world) {
  const { devices, host, ledger } = world;
  world.isStormy = false;
  await world.clock.pass(20_000);
  await syncAll(world);
  checkDetails(world, await host.players());
  // What a device has of a player who was signed out arrives when they are chosen again.
  for (const device of devices) {
    for (const { slot } of device.players) {
      const player = device.page.findLocal(slot);
      if (player?.isSignedOut && player.givenTo === undefined) await signIn(world, device, player);
    }
  }
  await syncAll(world);

  const players = await host.players();
  checkDetails(world, players);
  checkPlayers(world, players);
  await checkPins(world);
  const places = await placesOnHost(world, players);
  for (const { page } of devices) await page.loadLayouts();
  await syncAll(world);
  ledger.allHaveHeard();
  const stranded = checkAgreement(world, places);
  checkThings(world, [...places, ...stranded]);
  checkTries(world, [...places, ...stranded]);
  checkDays(world, places);
  assert.ok(ledger.untold.size === 0 || ledger.losses > 0, "the host never heard whose a guest was");
  assert.deepEqual(world.faults, []);
  world.isStormy = true;
}

/** Until, in a whole round of syncs, no device has anything to tell the host. */
async function syncAll(world) {
  const { devices, clock } = world;
  for (let round = 0, before = -1; before !== world.tellings; round++) {
    assert.ok(round < 8, "syncing doesn't come to rest");
    before = world.tellings;
    clock.skip(REST);
    for (const device of devices) {
      device.setOnline(true);
      await clock.pass(3000);
    }
  }
}

function checkDetails({ devices, ledger }, players) {
  for (const local of devices.flatMap((device) => device.players)) {
    if (local.name === null || local.givenTo !== undefined) continue;
    assert.ok(!ledger.gone.has(local.id), `a device still has ${local.name}, who is gone`);
    const player = players.find(({ id }) => id === local.id);
    if (!player) {
      const mustWait = ledger.losses > 0 && (local.isSignedOut || (local.hasPin && !local.pin));
      assert.ok(mustWait, `the host lacks ${local.name}`);
      continue;
    }
    const details = ({ name, avatar, hasPin }) => ({ name, avatar, hasPin });
    assert.deepEqual(details(local), details(player), "a device doesn't follow the host");
    const circle = ledger.circleOf(ledger.accountOf(local.token));
    assert.ok(circle.has(ledger.accountOf(player.id)), `a device has turned into ${player.name}`);
  }
}

function checkPlayers({ ledger, namesakes }, players) {
  for (const { id, name } of players) {
    assert.ok(ledger.knows(id) && !ledger.gone.has(id), `nobody made ${name}`);
    const others = players.filter((other) => other.id !== id);
    assert.ok(
      others.every((other) => ledger.accountOf(other.id) !== ledger.accountOf(id)),
      `${name} is doubled`,
    );
    // While the host lacks a player, their name is free.
    const mayShare = namesakes.has(name) || ledger.losses > 0;
    assert.ok(mayShare || others.every((other) => other.name !== name), `a second ${name} was made unasked`);
  }
}

export async function checkPins({ host, ledger }) {
  for (const { id, name, hasPin } of await host.players()) {
    assert.ok(hasPin || !ledger.pins.has(ledger.accountOf(id)), `${name} has lost their PIN`);
  }
}

/** For each player, the names of their values' things, and of their records. */
async function placesOnHost({ host, ledger }, players) {
  const tables = ["link-1", ...daysOf(ledger).map((day) => `daily-${day}`)];
  const records = [];
  for (const table of tables) records.push(...(await host.ask("GET", `tables/${table}`)).top);
  assert.equal(new Set(records.map(({ time }) => time)).size, records.length, "a record shows twice");
  for (const { name, player } of records) {
    assert.equal(players.find(({ id }) => id === player)?.name, name, "a record is nobody's");
  }
  const places = [];
  for (const { id, name } of players) {
    const values = new Set();
    for (const value of VALUES) {
      for (const data of await host.copiesOf(id, value)) {
        thingsIn(value, data).forEach((one) => values.add(one));
      }
    }
    // Copies lie side by side, so a try that has given way may still be in one.
    for (const game of ledger.games) {
      if (triesBefore(ledger, game).some((tried) => values.has(tried))) values.delete(game.tried);
    }
    const own = records.filter(({ player }) => player === id);
    const things = new Set([...values, ...own.map(({ time }) => `record ${time}`)]);
    places.push({ id, name, account: ledger.accountOf(id), values, records: own, things });
  }
  return places;
}

/** Returns the players who are only on a device: a guest with nothing yet, or one who waits for the host's data. */
function checkAgreement({ devices, ledger }, places) {
  const stranded = [];
  for (const device of devices) {
    for (const { slot, id, name, token, givenTo, isSignedOut } of device.players) {
      const thingsOf = (values) => values.flatMap((value) => thingsIn(value, device.valueOf(slot, value)));
      const place = places.find((place) => place.id === id);
      if (givenTo !== undefined) {
        const owner = device.page.findLocal(givenTo);
        assert.ok(!places.some(({ id }) => id === owner?.id), "a guest was never handed over");
      } else if (place) {
        assert.ok(!isSignedOut, `${name} can't get back in`);
        assert.deepEqual(thingsOf(["waiting-records"]), [], `a record of ${name}'s still waits`);
        const kept = (things) =>
          [...new Set(things)].filter((one) => !ledger.things.get(one)?.isWaived).sort();
        assert.deepEqual(kept(thingsOf(VALUES)), kept(place.values), `${device.name} disagrees on ${name}`);
        for (const thing of place.values) ledger.hold(thing, token, place.account);
      } else {
        const things = new Set(thingsOf([...VALUES, "waiting-records"]));
        assert.ok(id || [...things].every((one) => one.startsWith("save")), "a guest is not on the host");
        stranded.push({ name, account: ledger.accountOf(token), things });
      }
    }
  }
  return stranded;
}

function checkThings({ ledger }, places) {
  for (const { name, account, things } of places) {
    for (const thing of things) {
      const heirs = ledger.heirsOf(ledger.things.get(thing)?.accounts ?? []);
      assert.ok(heirs.has(account), `${thing} is filed under ${name}`);
    }
  }
  for (const [thing, { holders }] of ledger.things) {
    if (thing.startsWith("try") || mayBeLaterTry(ledger, thing)) continue;
    for (const { account } of holders) {
      // A record is in one place only, and may have gone along with a guest.
      const rightful = thing.startsWith("record") ? ledger.heirsOf([account]) : ledger.circleOf(account);
      assert.ok(
        places.some((place) => rightful.has(place.account) && place.things.has(thing)),
        `${thing} is lost`,
      );
    }
  }
}

function daysOf({ games }) {
  return [...new Set(games.flatMap(({ day }) => day ?? []))];
}

/** The names of the tries of this game's day that began before it. */
function triesBefore({ games }, game) {
  const earlier = games.slice(0, games.indexOf(game));
  return earlier.filter(({ day }) => day && day === game.day).map(({ tried }) => tried);
}

function gameOf({ games }, record) {
  return games.find(({ endings }) => endings.some((time) => record === `record ${time}`));
}

/** Whether this is a daily record, and an earlier try of that day may have come to the same player. */
function mayBeLaterTry(ledger, thing) {
  const heirsOf = (name) => ledger.heirsOf(ledger.things.get(name).accounts);
  const game = gameOf(ledger, thing);
  return game && triesBefore(ledger, game).some((tried) => !heirsOf(tried).isDisjointFrom(heirsOf(thing)));
}

/** A try gives way only to an earlier one. */
function checkTries({ ledger }, places) {
  for (const game of ledger.games.filter(({ day }) => day)) {
    const tries = [game.tried, ...triesBefore(ledger, game)];
    for (const { account } of ledger.things.get(game.tried).holders) {
      const own = places.filter((place) => ledger.circleOf(account).has(place.account));
      assert.ok(own.some(({ things }) => tries.some((one) => things.has(one))), `${game.tried} is lost`);
    }
  }
}

function checkDays(world, places) {
  const { ledger } = world;
  for (const { name, account, records, things } of places) {
    const circle = ledger.circleOf(account);
    // A restore may have parted players again, and then a try may be either's.
    const isOne = places.filter((place) => circle.has(place.account)).length === 1;
    const isTheirs = (tried) =>
      things.has(tried) || (isOne && ledger.things.get(tried).holders.some((one) => circle.has(one.account)));
    for (const day of daysOf(ledger)) {
      const [ranked, second] = records.filter(({ table }) => table === `daily-${day}`);
      assert.ok(!second, `${name} is ranked twice on one day`);
      const earlier = ranked ? triesBefore(ledger, gameOf(ledger, `record ${ranked.time}`)) : [];
      assert.ok(!earlier.some(isTheirs), `a later try of ${name}'s is ranked`);
      if (ledger.games.filter((game) => game.day === day && isTheirs(game.tried)).length > 1) {
        world.note("second try");
      }
    }
  }
}
