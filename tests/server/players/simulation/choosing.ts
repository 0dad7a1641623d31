// What people do about who they are: tapping and typing names, PINs, approvals, and bringing a guest along.
import assert from "node:assert/strict";

export const NAMES = ["Ann", "Bo", "Cy", "Dee", "小雨"];
/** Nobody ever sets it. */
const WRONG_PIN = "0000";

/** Repeats a request for approval, which the host grants in between. */
async function withApproval(world, send) {
  const outcome = await world.clock.until(send({ ask: true }));
  if (outcome.refused !== "awaits-approval") return outcome;
  const { requests } = await world.host.ask("GET", "host/approvals");
  for (const { id } of requests) await world.host.ask("POST", `host/approvals/${id}`, { allowed: true });
  world.note("approval");
  return world.clock.until(send({ ask: true }));
}

/** Taps the name, and gives the PIN if it is asked for. Whoever has forgotten it asks the host. */
export async function signIn(world, { page }, wanted) {
  const { ledger, clock } = world;
  const pinNow = () => wanted.id && ledger.pins.get(ledger.accountOf(wanted.id));
  const pin = pinNow();
  const send = (proof) => page.admit(wanted, proof);
  const tapped = await clock.until(send({}));
  if (tapped.refused !== "needs-pin") {
    assert.ok(tapped.refused || !pin?.hasHeard || pinNow() !== pin, "a tap passed a PIN");
    return tapped;
  }
  if (world.mishap("wrong PIN", 0.2)) {
    const guessed = await clock.until(send({ pin: WRONG_PIN }));
    assert.ok(
      guessed.refused || !guessed.hasPin || pinNow() !== pin || !pin?.hasHeard,
      "a wrong PIN was taken",
    );
  }
  if (pin && !world.mishap("forgotten PIN", 0.2)) {
    const typed = await clock.until(send({ pin: pin.digits }));
    const isSure = pin.hasHeard && pinNow() === pin;
    assert.ok(typed.refused !== "wrong-pin" || !isSure, "the right PIN was refused");
    if (!typed.refused) return typed;
  }
  return withApproval(world, send);
}

/** As the page does once a player is let in. */
function playAs(world, { page }, { slot, token }) {
  const guest = page.me();
  const isAsked = guest.slot !== slot && page.isGuestWithThings(guest);
  const isTheirs = isAsked && world.chance(0.6);
  if (isAsked) world.note(isTheirs ? "guest brought along" : "guest left");
  if (isTheirs) world.ledger.give(guest.token, token);
  page.playAs(slot, isTheirs);
  return page.me().slot === slot;
}

async function choose(world, device, wanted) {
  const { ledger } = world;
  const player = await signIn(world, device, wanted);
  if (player.refused) return false;
  if (wanted.id) {
    const circle = ledger.circleOf(ledger.accountOf(wanted.id));
    assert.ok(circle.has(ledger.accountOf(player.token)), "a tap chose another player");
  }
  world.note(device.isOnline ? player.proved ? "proved" : "tapped" : "chosen offline");
  return playAs(world, device, player);
}

/** Whether the tab has become someone from its list, or from the host's. */
export async function chooseSomeone(world, device) {
  const wanted = world.pick([
    ...device.page.playersHere(),
    ...device.isOnline ? await world.host.players() : [],
  ]);
  return wanted !== undefined && await choose(world, device, wanted);
}

export async function typeName(world, device) {
  const { page } = device;
  const name = world.pick(NAMES);
  const namesakes = await world.clock.until(page.namesakesOf(name));
  const isNamesake = namesakes.length > 0;
  if (isNamesake && world.chance(0.85)) return choose(world, device, world.pick(namesakes));
  if (isNamesake) world.namesakes.add(name);
  playAs(world, device, page.giveName(name, { isNamesake }));
}

export function rename(world, { page }) {
  const player = page.me();
  if (page.isProved(player)) page.giveName(`Own ${world.nextNumber()}`, { player });
}

export async function changePin(world, { page }) {
  const { ledger } = world;
  const { id, hasPin, slot } = page.me();
  if (!id || page.isGuest(page.me())) return;
  const digits = hasPin && world.chance(0.3) ? null : `${1000 + world.nextNumber()}`;
  const old = ledger.pins.get(ledger.accountOf(id))?.digits;
  // The form closes if its player is signed out.
  const send = (proof) => page.me().slot === slot ? page.setPin(digits, proof) : { refused: "signed-out" };
  let outcome = await world.clock.until(send(hasPin ? { pin: old } : {}));
  if (["needs-approval", "needs-pin"].includes(outcome.refused)) outcome = await withApproval(world, send);
  if (!outcome.refused) world.note(`PIN ${digits ? hasPin ? "changed" : "set" : "removed"}`);
}
