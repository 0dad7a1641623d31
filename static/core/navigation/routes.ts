// Turns a hash into a route and back, by the list of screens. Every screen and every shareable game has a hash.
import { withSafeEnd } from "../../../game/core/link_end.ts";
import type { Listen } from "../../../game/decks/deck.ts";
import type { Setup } from "../../../game/puzzles.ts";
import type { Kind } from "../../../game/series/series.ts";
import { type Screen, SCREENS } from "../../screen_list.tsx";
import type { BrokenRoute } from "./address.ts";
import type { MANNERS } from "./links.ts";

type RouteOf<Listed> = Listed extends Screen<infer Route> ? Route : never;
export type ScreenRoute = RouteOf<typeof SCREENS[number]>;
export type Route = ScreenRoute | BrokenRoute;

export type DealRoute = {
  to: "deal";
  setup: Setup;
  seed?: number;
  mode?: typeof MANNERS[number];
  /** A built-in scene; without one the player's own choice of picture is used. */
  scene?: string;
};
export type RoundRoute = { to: "round"; round: number };
export type StageRoute = { to: "stage"; stage: number };
export type DailyRoute = { to: "daily"; day?: string };
/** Each has its way of playing in `way_list.tsx`. */
export type SoloRoute = DealRoute | RoundRoute | StageRoute | DailyRoute;
/** A `level`, or the route's deck or some of its `cards`, makes every round a Race of it. A `practice` lists missed cards. */
export type NewSeries = {
  kind: Kind;
  rounds?: number;
  teams?: number;
  level?: number;
  cards?: string;
  listen?: Listen;
  practice?: string;
};
/** A null id makes a new room, which may be a `series`, and may start with a `deck` or the `setup` of a layout. */
export type RoomRoute = {
  to: "room";
  id: string | null;
  screen?: boolean;
  /** The player tapped Watch in the list of rooms. It is no part of the address. */
  watch?: boolean;
  series?: NewSeries;
  deck?: string;
  /** Some of the deck's cards. A series has its own. */
  cards?: string;
  setup?: Setup;
};

/** Several players on this screen. Without an `id` it makes a new room, as the other fields ask. */
export type HereRoute = {
  to: "here";
  id?: string;
  players?: number;
  rounds?: number;
  mode?: string;
  level?: number;
  deck?: string;
  cards?: string;
};

/** Without an `id` it sets a lesson up, perhaps with a `deck` or some of its `cards`, and for the class named `group`. */
export type WhiteboardRoute = {
  to: "whiteboard";
  id?: string;
  deck?: string;
  cards?: string;
  listen?: Listen;
  group?: string;
  /** The missed cards that `cards` were chosen for. It marks the lesson, and is no part of the address. */
  practice?: string;
};

export const MENU: Route = { to: "menu" };

const SOLO: Record<SoloRoute["to"], true> = { deal: true, round: true, stage: true, daily: true };

export function isSoloRoute(route: Route): route is SoloRoute {
  return route.to in SOLO;
}

/** A screen only ever meets its own routes, so each can pass for one that takes them all. */
export function screenOf(route: ScreenRoute): Screen<ScreenRoute> {
  return SCREENS.find(({ address }) => address.to === route.to) as Screen<ScreenRoute>;
}

/** The screen that leads to this one. */
export function screenAbove(route: Route): Route {
  switch (route.to) {
    case "stage":
      return { to: "journey" };
    case "round":
      return { to: "campaign" };
    case "deck":
      return { to: "decks" };
    case "deck-editor":
      return route.id ? { to: "deck", id: route.id } : { to: "decks" };
    case "replay":
      return { to: "records" };
    case "player":
      return { to: "players" };
    case "classes":
      return route.group ? { to: "classes" } : MENU;
    case "roster":
      return { to: "host" };
    case "results":
      return route.id ? { to: "results" } : MENU;
    default:
      return MENU;
  }
}

export function parseRoute(hash: string): Route {
  const [, path, query] = /^#?([^?]*)(?:\?(.*))?$/s.exec(hash)!;
  for (const { address } of SCREENS) {
    const route = address.parse(path.split("/").filter(Boolean), new URLSearchParams(query));
    if (route) return route;
  }
  return { to: "broken", part: path };
}

export function formatRoute(route: Route): string {
  return withSafeEnd(`#/${route.to === "broken" ? "broken" : screenOf(route).address.format(route)}`);
}
