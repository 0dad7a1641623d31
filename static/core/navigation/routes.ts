// The page's addresses: every screen and every shareable game is a hash.
import * as v from "valibot";
import { DaySchema } from "../../../game/core/day.ts";
import { DeckRefSchema } from "../../../game/decks/deck.ts";
import { STAGE_COUNT } from "../../../game/journey/progress.ts";
import { UlidSchema } from "../../../game/core/json.ts";
import { CAMPAIGN } from "../../../game/link/campaign.ts";
import { SCENES } from "../../../game/pictures/picture.ts";
import { PUZZLE_NAMES, type PuzzleName, puzzleOf, type Setup } from "../../../game/puzzles.ts";
import { SeriesRequestSchema } from "../../../game/series/commands.ts";
import type { Kind } from "../../../game/series/series.ts";
import { TableSchema } from "../../../game/records/tables.ts";

const PLAIN = [
  "quick",
  "relaxed",
  "campaign",
  "journey",
  "arcade",
  "pictures",
  "together",
  "decks",
  "players",
  "host",
  "roster",
  "help",
  "about",
  "settings",
] as const;
/** A `trial` is a try of the drawing in the editor. */
const MANNERS = ["relaxed", "demo", "trial"] as const;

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
/** Each has its way of playing in `screens/ways/`. */
export type SoloRoute = DealRoute | RoundRoute | StageRoute | DailyRoute;
/** A `level`, or the route's deck or some of its `cards`, makes every round a Race of it. */
export type NewSeries = { kind: Kind; rounds?: number; teams?: number; level?: number; cards?: string };
/** A null id makes a new room, which may be a `series`, and may start with a `deck` or the `setup` of a layout. */
export type RoomRoute = {
  to: "room";
  id: string | null;
  screen?: boolean;
  /** The player tapped Watch in the list of rooms. It is no part of the address. */
  watch?: boolean;
  series?: NewSeries;
  deck?: string;
  setup?: Setup;
};

export type Route =
  | { to: "menu" | typeof PLAIN[number] }
  | SoloRoute
  | RoomRoute
  | { to: "records"; table?: string }
  | { to: "replay"; id: string }
  | { to: "results"; id?: string }
  /** `opening` need not be one that can be dealt. */
  | { to: "editor"; opening?: Setup }
  /** Without an id, the page of whoever is playing. */
  | { to: "player"; id?: string }
  | { to: "deck"; id: string }
  /** A null id makes a new deck. */
  | { to: "deck-editor"; id: string | null }
  /** `part` is the piece of the link that is wrong. */
  | { to: "broken"; part: string };

export const MENU: Route = { to: "menu" };

const SOLO: Record<SoloRoute["to"], true> = { deal: true, round: true, stage: true, daily: true };

export function isSoloRoute(route: Route): route is SoloRoute {
  return route.to in SOLO;
}

export function parseRoute(hash: string): Route {
  const [, path, query] = /^#?([^?]*)(?:\?(.*))?$/s.exec(hash)!;
  const [name, first, second, ...rest] = path.split("/").filter(Boolean);
  const broken: Route = { to: "broken", part: path };
  if (name === "decks" && first !== undefined && rest.length === 0) return parseDeck(first, second) ?? broken;
  if (rest.length > 0 || (second !== undefined && name !== "room")) return broken;
  if (first === undefined) {
    if (name === undefined) return MENU;
    const puzzle = PUZZLE_NAMES.find((puzzle) => puzzle === name);
    if (puzzle) return parseDeal(puzzle, new URLSearchParams(query));
    if (name === "daily" || name === "records" || name === "results") return { to: name };
    if (name === "editor") return parseEditor(new URLSearchParams(query));
    const plain = PLAIN.find((to) => to === name);
    return plain ? { to: plain } : broken;
  }

  const id = first.toUpperCase();
  if (name === "room" && first === "new" && second === undefined) {
    return parseNewRoom(new URLSearchParams(query));
  }
  if (name === "room" && v.is(UlidSchema, id)) {
    return second === undefined
      ? { to: "room", id }
      : second === "screen"
      ? { to: "room", id, screen: true }
      : broken;
  }
  if (name === "players" && first === "me") return { to: "player" };
  if (name === "players" && v.is(UlidSchema, id)) return { to: "player", id };
  if (name === "results" && v.is(UlidSchema, id)) return { to: "results", id };
  if (name === "replay" && v.is(UlidSchema, id)) return { to: "replay", id };
  if (name === "records" && v.is(TableSchema, first)) return { to: "records", table: first };
  if (name === "daily" && v.is(DaySchema, first)) return { to: "daily", day: first };
  const stage = wholeNumber(first);
  if (name === "journey" && stage >= 1 && stage <= STAGE_COUNT) return { to: "stage", stage };
  if (name === "campaign" && CAMPAIGN[wholeNumber(first) - 1]) return { to: "round", round: Number(first) };
  return broken;
}

function parseNewRoom(query: URLSearchParams): Route {
  if (query.get("kind")) return parseNewSeries(query);
  const deck = query.get("deck");
  if (!deck && query.get("layout")) {
    const deal = parseDeal("link", query);
    return deal.to === "deal" ? { to: "room", id: null, setup: deal.setup } : deal;
  }
  if (!deck) return { to: "room", id: null };
  return v.is(DeckRefSchema, deck) ? { to: "room", id: null, deck } : { to: "broken", part: `deck=${deck}` };
}

function parseEditor(query: URLSearchParams): Route {
  if (!query.get("layout")) return { to: "editor" };
  const deal = parseDeal("link", query);
  return deal.to === "deal" ? { to: "editor", opening: deal.setup } : deal;
}

function parseNewSeries(query: URLSearchParams): Route {
  const text = (name: string): string | undefined => query.get(name) || undefined;
  const count = (name: string): number | undefined => text(name) ? wholeNumber(text(name)!) : undefined;
  const game = { level: count("level"), deck: text("deck"), cards: text("cards") };
  const asked = { kind: text("kind"), rounds: count("rounds"), teams: count("teams") };
  const { issues } = v.safeParse(SeriesRequestSchema, { ...asked, game });
  if (issues) {
    const name = v.getDotPath(issues[0])!.replace("game.", "");
    return { to: "broken", part: `${name}=${query.get(name)}` };
  }
  const { deck, ...rest } = game;
  return { to: "room", id: null, series: { ...asked, ...rest } as NewSeries, deck };
}

function parseDeck(id: string, page?: string): Route | null {
  if (!v.is(DeckRefSchema, id)) return null;
  if (page === undefined) return id === "new" ? { to: "deck-editor", id: null } : { to: "deck", id };
  return page === "edit" && id !== "new" ? { to: "deck-editor", id } : null;
}

function parseDeal(puzzle: PuzzleName, query: URLSearchParams): Route {
  const { schema, defaults } = puzzleOf({ puzzle }).setups;
  const given = Object.fromEntries(
    [...query.keys()].map((name) => [name, query.get(name)!]).filter(([, text]) => text !== "")
      .map(([name, text]) => [name, Number.isNaN(wholeNumber(text)) ? text : Number(text)]),
  );
  const result = v.safeParse(
    v.object({
      setup: schema,
      seed: v.optional(v.pipe(v.number(), v.safeInteger())),
      mode: v.optional(v.picklist(MANNERS)),
      scene: v.optional(v.picklist(SCENES)),
    }),
    { seed: given.seed, mode: given.mode, scene: given.scene, setup: { ...defaults, ...given, puzzle } },
  );
  if (result.success) return { to: "deal", ...result.output };
  const name = v.getDotPath(result.issues[0])!.replace("setup.", "");
  return { to: "broken", part: `${name}=${query.get(name)}` };
}

function wholeNumber(text: string): number {
  return /^-?\d+$/.test(text) ? Number(text) : NaN;
}

export function formatRoute(route: Route): string {
  const path = (...parts: unknown[]): string => `#/${parts.filter(Boolean).join("/")}`;
  switch (route.to) {
    case "menu":
      return path();
    case "deal":
      return formatDeal(route);
    case "round":
      return path("campaign", route.round);
    case "stage":
      return path("journey", route.stage);
    case "daily":
      return path("daily", route.day);
    case "room":
      return path("room", route.id ?? "new", route.screen && "screen") +
        (route.id ? "" : newRoomQuery(route));
    case "records":
      return path("records", route.table);
    case "deck":
      return path("decks", route.id);
    case "deck-editor":
      return path("decks", route.id ?? "new", route.id && "edit");
    case "player":
      return path("players", route.id ?? "me");
    case "editor":
      return path("editor") + (route.opening ? queryOf(route.opening) : "");
    case "replay":
    case "results":
      return path(route.to, route.id);
    default:
      return path(route.to);
  }
}

function newRoomQuery({ series, deck, setup }: RoomRoute): string {
  if (series) {
    const given = Object.entries({ ...series, deck }).filter(([, value]) => value !== undefined);
    return `?${given.map(([name, value]) => `${name}=${value}`).join("&")}`;
  }
  return deck ? `?deck=${deck}` : setup ? queryOf(setup) : "";
}

function queryOf(setup: Setup): string {
  return formatDeal({ to: "deal", setup }).replace(/^[^?]*/, "");
}

function formatDeal({ setup, seed, mode, scene }: DealRoute): string {
  const { linkParameters, hasPicture } = puzzleOf(setup).setups;
  const parameters = Object.entries({
    ...linkParameters(setup, seed),
    mode,
    scene: hasPicture ? scene : undefined,
  });
  const query = parameters.flatMap(([name, value]) =>
    value === undefined ? [] : `${name}=${encodeURIComponent(value)}`
  );
  return `#/${setup.puzzle}?${query.join("&")}`;
}
