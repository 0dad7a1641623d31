// A browser without screens: the page's own modules for players, each device with its own copy, storage and network.
import assert from "node:assert/strict";
import { bundleModules } from "../screenless.ts";

export const PLAYER_MODULES = [
  "core/net/host_clock",
  "core/net/player_news",
  "core/net/player_sync",
  "core/net/record_outbox",
  "core/storage/pin_check",
  "core/storage/player_stored",
  "core/storage/players",
  "core/storage/progress",
  "core/storage/saves",
  "features/players/becoming",
  "features/players/guest",
  "features/players/naming",
  "features/players/own_name",
];
const loadPlayers = await bundleModules(PLAYER_MODULES);

/**
 * Resolves with all that the modules export, and `link`: set its `server` to move to another host, `isOnline` to
 * cut the device off, or `onAnswer` to hold or lose answers. No timer that waits ever fires, so a test syncs by itself.
 * `load` brings other modules, and `own` other globals.
 */
export async function openDevice(
  server,
  { items = new Map(), clockAhead = 0, load = loadPlayers, own } = {},
) {
  const link = { server, isOnline: true, paths: [], clockAhead, onAnswer() {} };
  const globals = {
    addEventListener() {},
    setTimeout: (run, delay) => delay ? undefined : setTimeout(run),
    Date: class extends Date {
      static now = () => Date.now() + link.clockAhead;
    },
    async fetch(url, init) {
      if (!link.isOnline) throw new TypeError("offline");
      const { pathname, search } = new URL(url);
      link.paths.push(pathname);
      const answer = await fetch(link.server.origin + pathname + search, init);
      const text = await answer.text();
      await link.onAnswer(pathname);
      return new Response(text, answer);
    },
  };
  const page = await load(items, new Map(), { ...globals, ...own });
  page.startKeepingGuests();
  return { ...page, link, items };
}

export async function make(device, name, pin) {
  device.playAs(device.giveName(name).slot);
  await device.syncPlayers();
  if (pin) assert.equal((await device.setPin(pin)).hasPin, true);
  return device.me();
}

/** Resolves with the refusal, if there is one. */
export async function choose(device, { id, name, avatar }, { pin, isGuestTheirs } = {}) {
  const admitted = await device.admit({ id, name, avatar }, { pin });
  if ("refused" in admitted) return admitted.refused;
  device.playAs(admitted.slot, isGuestTheirs);
  await device.syncPlayers();
}
