// Moves between screens through the browser's history, so that Back does what a player expects.
import { signal } from "@preact/signals";
import { hostHash, keyInHash } from "../../../game/host/key.ts";
import { keyFromLink } from "../storage/host_key.ts";
import { formatRoute, MENU, parseRoute, type Route, screenAbove } from "./routes.ts";

/**
 * How the player came to an address, which decides whether its saved game resumes. A `tap` asks for a new game.
 * A `link` resumes one unless they left it on purpose. A `return` (Back, Forward, a reload, Continue) always does.
 */
export type Arrival = "tap" | "link" | "return";
/** `count` rises with each visit, so that a screen starts afresh. */
export type Visit = { route: Route; count: number; by: Arrival };

type Guard = { ask(wanted: Route): void; only?: Arrival };
/** The state of a history entry. `beneath` is the address of the screen that it was opened from, if any. */
type Entry = { depth: number; beneath?: string };

takeKeyFromAddress();

export const visit = signal<Visit>({ route: parseRoute(location.hash), count: 0, by: noteArrival(0) });

let shown = currentEntry();
/** The latest that wants to be asked comes first. */
let guards: Guard[] = [];

addEventListener("popstate", () => {
  takeKeyFromAddress();
  if (!history.state && currentEntry().hash === shown.hash) return history.replaceState(shown, "");
  const by = noteArrival(shown.depth + 1);
  const { depth, hash } = currentEntry();
  const steps = depth - shown.depth;
  const guard = guards.find(({ only }) => (only ?? by) === by);
  if (guard && steps !== 0) {
    // Pushing the entry again would do too, but after a push without a tap Chrome's Back skips the whole site.
    history.go(-steps);
    guard.ask(parseRoute(hash));
  } else if (hash !== shown.hash) {
    show(parseRoute(hash), by);
  } else {
    // A screen that replaced the one it opened is in the history twice, and Back passes over the second.
    shown = currentEntry();
    if (steps < 0) history.back();
  }
});

/** The address bar may be on a projector, and the history stays for whoever uses the browser next. */
function takeKeyFromAddress(): void {
  const key = keyInHash(location.hash);
  if (key === null) return;
  history.replaceState(history.state, "", hostHash(null));
  keyFromLink.value = key;
}

function currentEntry(): Entry & { hash: string } {
  return { depth: 0, ...history.state, hash: location.hash || formatRoute(MENU) };
}

/** An entry of the history gets a state when it is first shown, which tells a return to it from a link. */
function noteArrival(depth: number): Arrival {
  if (history.state) return "return";
  history.replaceState({ depth } satisfies Entry, "");
  return "link";
}

function show(route: Route, by: Arrival): void {
  shown = currentEntry();
  visit.value = { route, count: visit.peek().count + 1, by };
}

export function go(route: Route, by: Arrival = "tap"): void {
  const { depth, hash, beneath } = currentEntry();
  if (hash === beneath) rename(route);
  else history.pushState({ depth: depth + 1, beneath: hash } satisfies Entry, "", formatRoute(route));
  show(route, by);
}

/** Shows a screen in place of this one, which Back will then skip. */
export function replaceWith(route: Route): void {
  rename(route);
  show(route, "tap");
}

/** Changes the address of the screen that is showing. */
export function rename(route: Route): void {
  history.replaceState(history.state, "", formatRoute(route));
  shown = currentEntry();
}

/** Unlike the browser's Back, this never leaves the game. */
export function goBack(): void {
  const { depth, hash, beneath } = shown;
  if (beneath === undefined || (hash === beneath && depth === 1)) goUp();
  else history.back();
}

export function goUp(): void {
  replaceWith(screenAbove(parseRoute(shown.hash)));
}

export function goToMenu(): void {
  replaceWith(MENU);
}

/**
 * Gives a screen that was opened by its address the history of one that was reached from the menu, so that Back
 * stays in the game. Chrome's Back honours these entries from the player's first tap on.
 */
export function fillHistory(): void {
  // A question opens while the history is still on its way back, so the present entry may be another screen's.
  const { hash, beneath } = shown;
  if (beneath !== undefined) return;
  const hashes = [hash];
  let route = parseRoute(hash);
  do hashes.unshift(formatRoute(route = screenAbove(route))); while (route.to !== "menu");
  const [menu, ...later] = hashes;
  history.replaceState({ depth: shown.depth } satisfies Entry, "", menu);
  for (const [index, each] of later.entries()) {
    history.pushState({ depth: shown.depth + index + 1, beneath: hashes[index] } satisfies Entry, "", each);
  }
  shown = currentEntry();
}

/**
 * Until the returned function is called, Back asks instead of leaving, and so does a link unless `only` says
 * otherwise. With nothing beneath the screen, Back would leave the game before it could ask.
 */
export function guardLeaving(ask: Guard["ask"], only?: Arrival): () => void {
  fillHistory();
  const guard = { ask, only };
  guards = [guard, ...guards];
  return () => void (guards = guards.filter((other) => other !== guard));
}
