// Moves between screens through the browser's history, so that Back does what a player expects.
import { signal } from "@preact/signals";
import { formatRoute, MENU, parseRoute, type Route } from "./routes.ts";

/**
 * How the player came to an address, which decides whether its saved game resumes. After a `tap` it never does.
 * After a `link` it does unless they left it on purpose. After a `return` (Back, Forward, a reload, Continue) it does.
 */
export type Arrival = "tap" | "link" | "return";
/** `count` rises with each visit, so that a screen starts afresh. */
export type Visit = { route: Route; count: number; by: Arrival };

export const visit = signal<Visit>({ route: parseRoute(location.hash), count: 0, by: noteArrival() });

type Guard = { ask(wanted: Route): void; only?: Arrival };

/** Marks an entry that has another screen of the game beneath it. */
const NESTED = { nested: true };

let shownHash = location.hash;
/** The latest that wants to be asked comes first. */
let guards: Guard[] = [];

addEventListener("hashchange", () => {
  if (location.hash === shownHash) return;
  const wanted = parseRoute(location.hash);
  const by = noteArrival();
  const guard = guards.find(({ only }) => (only ?? by) === by);
  if (!guard) return show(wanted, by);
  history.pushState(NESTED, "", shownHash);
  guard.ask(wanted);
});

/** An entry of the history gets a state when it is first shown, which tells a return to it from a link. */
function noteArrival(): Arrival {
  if (history.state) return "return";
  history.replaceState({}, "");
  return "link";
}

function show(route: Route, by: Arrival): void {
  shownHash = location.hash;
  visit.value = { route, count: visit.peek().count + 1, by };
}

export function go(route: Route, by: Arrival = "tap"): void {
  history.pushState(NESTED, "", formatRoute(route));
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
  shownHash = location.hash;
}

export function goBack(): void {
  if (history.state?.nested) history.back();
  else goToMenu();
}

export function goToMenu(): void {
  replaceWith(MENU);
}

/**
 * Until the returned function is called, Back asks instead of leaving, and so does a link unless `only` says
 * otherwise. A page that was opened at this address gets the menu put beneath it, or Back would leave the game
 * before it could ask.
 */
export function guardLeaving(ask: Guard["ask"], only?: Arrival): () => void {
  if (!history.state?.nested) {
    history.replaceState({}, "", formatRoute(MENU));
    history.pushState(NESTED, "", shownHash);
  }
  const guard = { ask, only };
  guards = [guard, ...guards];
  return () => void (guards = guards.filter((other) => other !== guard));
}
