// The addresses that take more than a pattern: those of a deal, a room, the editors, a deck and a player.
import * as v from "valibot";
import { between } from "../../../game/core/json.ts";
import { LIMITS } from "../../../game/core/limits.ts";
import { DeckRefSchema, LISTENS } from "../../../game/decks/deck.ts";
import { SubsetSchema } from "../../../game/decks/hand.ts";
import { withLostDots } from "../../../game/link/special/layout.ts";
import { SCENES } from "../../../game/pictures/picture.ts";
import { PUZZLE_NAMES, type PuzzleName, puzzleOf, type Setup } from "../../../game/puzzles.ts";
import { SeriesLinkSchema } from "../../../game/series/link.ts";
import { type Address, type BrokenRoute, IdStep, path, wholeNumber } from "./address.ts";
import type { DealRoute, HereRoute, NewSeries, RoomRoute, WhiteboardRoute } from "./routes.ts";

/** A `trial` is a try of the drawing in the editor. */
export const MANNERS = ["relaxed", "demo", "trial"] as const;

export const DEAL: Address<DealRoute> = {
  to: "deal",
  parse(steps, query) {
    const puzzle = PUZZLE_NAMES.find((name) => name === steps.join("/"));
    return puzzle ? parseDeal(puzzle, query) : null;
  },
  format: (route) => route.setup.puzzle + dealQuery(route),
};

function parseDeal(puzzle: PuzzleName, query: URLSearchParams): DealRoute | BrokenRoute {
  const { schema, defaults } = puzzleOf({ puzzle }).setups;
  const given = Object.fromEntries(
    [...query.keys()].map((name) => [name, query.get(name)!]).filter(([, text]) => text !== "")
      .map(([name, text]) => [name, Number.isNaN(wholeNumber(text)) ? text : Number(text)]),
  );
  if (typeof given.layout === "string" && [...query.keys()].pop() === "layout") {
    given.layout = withLostDots(given.layout);
  }
  const result = v.safeParse(
    v.object({
      setup: schema,
      seed: v.optional(v.pipe(v.number(), v.safeInteger())),
      mode: v.optional(v.picklist(MANNERS)),
      scene: v.optional(v.picklist(SCENES)),
    }),
    { seed: given.seed, mode: given.mode, scene: given.scene, setup: { ...defaults, ...given, puzzle } },
  );
  return result.success ? { to: "deal", ...result.output } : brokenBy(result.issues[0], query);
}

/** Names the parameter that a schema has refused. Those of a setup or a game stand in the link beside the others. */
function brokenBy(issue: v.BaseIssue<unknown>, query: URLSearchParams): BrokenRoute {
  const name = v.getDotPath(issue)!.replace(/^(setup|game)\./, "");
  return { to: "broken", part: `${name}=${query.get(name)}` };
}

/** An empty parameter counts as missing. */
function readersOf(
  query: URLSearchParams,
): { text(name: string): string | undefined; count(name: string): number | undefined } {
  const text = (name: string): string | undefined => query.get(name) || undefined;
  return { text, count: (name) => text(name) ? wholeNumber(text(name)!) : undefined };
}

function dealQuery({ setup, seed, mode, scene }: Omit<DealRoute, "to">): string {
  const { linkParameters, hasPicture } = puzzleOf(setup).setups;
  const parameters = Object.entries({
    ...linkParameters(setup, seed),
    mode,
    scene: hasPicture ? scene : undefined,
  });
  const query = parameters.flatMap(([name, value]) =>
    value === undefined ? [] : `${name}=${encodeURIComponent(value)}`
  );
  return `?${query.join("&")}`;
}

/** `opening` need not be one that can be dealt. */
export const LAYOUT_EDITOR: Address<{ to: "editor"; opening?: Setup }> = {
  to: "editor",
  parse(steps, query) {
    if (steps.join("/") !== "editor") return null;
    if (!query.get("layout")) return { to: "editor" };
    const deal = parseDeal("link", query);
    return deal.to === "deal" ? { to: "editor", opening: deal.setup } : deal;
  },
  format: ({ opening }) => `editor${opening ? dealQuery({ setup: opening }) : ""}`,
};

const OPEN_ROOM = path("room", "room/:id/:screen", {
  id: IdStep,
  screen: v.optional(v.pipe(v.literal("screen"), v.transform(() => true))),
});

export const ROOM: Address<RoomRoute> = {
  to: "room",
  parse: (steps, query) =>
    steps.join("/") === "room/new" ? parseNewRoom(query) : OPEN_ROOM.parse(steps, query),
  format: (route) =>
    `room/${route.id ?? "new"}${route.screen ? "/screen" : ""}${route.id ? "" : newRoomQuery(route)}`,
};

function parseNewRoom(query: URLSearchParams): RoomRoute | BrokenRoute {
  if (query.get("kind")) return parseNewSeries(query);
  const deck = query.get("deck");
  if (!deck && query.get("layout")) {
    const deal = parseDeal("link", query);
    return deal.to === "deal" ? { to: "room", id: null, setup: deal.setup } : deal;
  }
  if (!deck) return { to: "room", id: null };
  const cards = query.get("cards");
  return findBroken(deck, cards) ?? { to: "room", id: null, deck, ...cards && { cards } };
}

function findBroken(deck?: string, cards?: string | null): BrokenRoute | undefined {
  if (deck && !v.is(DeckRefSchema, deck)) return { to: "broken", part: `deck=${deck}` };
  if (cards && !v.is(SubsetSchema, cards)) return { to: "broken", part: `cards=${cards}` };
}

function parseNewSeries(query: URLSearchParams): RoomRoute | BrokenRoute {
  const { text, count } = readersOf(query);
  const game = {
    level: count("level"),
    deck: text("deck"),
    cards: text("cards"),
    ...text("listen") && { listen: text("listen") },
  };
  const asked = {
    kind: text("kind"),
    rounds: count("rounds"),
    teams: count("teams"),
    ...text("practice") && { practice: text("practice") },
  };
  const { issues } = v.safeParse(SeriesLinkSchema, { ...asked, game });
  if (issues) return brokenBy(issues[0], query);
  const { deck, ...rest } = game;
  return { to: "room", id: null, series: { ...asked, ...rest } as NewSeries, deck };
}

function newRoomQuery({ series, deck, cards, setup }: RoomRoute): string {
  if (series) {
    const given = Object.entries({ ...series, deck }).filter(([, value]) => value !== undefined);
    return `?${given.map(([name, value]) => `${name}=${value}`).join("&")}`;
  }
  return deck ? `?deck=${deck}${cards ? `&cards=${cards}` : ""}` : setup ? dealQuery({ setup }) : "";
}

const OPEN_SCREEN = path("here", "here/:id", { id: IdStep });

export const ONE_SCREEN: Address<HereRoute> = {
  to: "here",
  parse: (steps, query) =>
    steps.join("/") === "here" ? parseNewScreen(query) : OPEN_SCREEN.parse(steps, query),
  format: formatScreen,
};

/** A room that is open has only its id in the address, and a new one what is asked of it. */
function formatScreen(
  { to, id, ...asked }: { to: string; id?: string } & Record<string, string | number | undefined>,
): string {
  const given = Object.entries(asked).flatMap(([name, value]) =>
    value ? `${name}=${encodeURIComponent(value)}` : []
  );
  return id ? `${to}/${id}` : `${to}${given.length > 0 ? "?" : ""}${given.join("&")}`;
}

/** The screen itself checks the `mode`, since only a later part knows the modes. */
function parseNewScreen(query: URLSearchParams): HereRoute | BrokenRoute {
  const { text, count } = readersOf(query);
  const [players, rounds] = [count("players"), count("rounds")];
  const game = { mode: text("mode"), level: count("level"), deck: text("deck"), cards: text("cards") };
  const { issues } = v.safeParse(
    v.object({ ...SeriesLinkSchema.entries, players: v.optional(between(2, LIMITS.zones)) }),
    { kind: "party", players, rounds, game },
  );
  return issues ? brokenBy(issues[0], query) : { to: "here", players, rounds, ...game };
}

const OPEN_LESSON = path("whiteboard", "whiteboard/:id", { id: IdStep });

export const WHITEBOARD: Address<WhiteboardRoute> = {
  to: "whiteboard",
  parse(steps, query) {
    if (steps.join("/") !== "whiteboard") return OPEN_LESSON.parse(steps, query);
    const [deck, cards, group] = ["deck", "cards", "group"].map(readersOf(query).text);
    const asked = query.get("listen");
    const listen = LISTENS.find((each) => each === asked);
    if (asked && !listen) return { to: "broken", part: `listen=${asked}` };
    return findBroken(deck, cards) ?? { to: "whiteboard", deck, cards, ...listen && { listen }, group };
  },
  format: ({ practice: _, ...route }) => formatScreen(route),
};

/** Any link that names units of its deck. Only the deck knows their cards, so a screen looks them up first. */
export const UNITS: Address<{ to: "units"; link: string }> = {
  to: "units",
  parse: (steps, query) =>
    query.get("deck") && query.has("unit") ? { to: "units", link: `${steps.join("/")}?${query}` } : null,
  format: ({ link }) => link,
};

const DeckStep = v.pipe(DeckRefSchema, v.notValue("new"));
const KEPT_DECK_EDITOR = path("deck-editor", "decks/:id/edit", { id: DeckStep });

export const DECK = path("deck", "decks/:id", { id: DeckStep });

/** A null id makes a new deck. */
export const DECK_EDITOR: Address<{ to: "deck-editor"; id: string | null }> = {
  to: "deck-editor",
  parse: (steps, query) =>
    steps.join("/") === "decks/new" ? { to: "deck-editor", id: null } : KEPT_DECK_EDITOR.parse(steps, query),
  format: ({ id }) => id ? `decks/${id}/edit` : "decks/new",
};

/** With a `group`, the page of that class. */
export const CLASSES: Address<{ to: "classes"; group?: string }> = {
  to: "classes",
  parse: (steps, query) =>
    steps.join("/") === "classes" ? { to: "classes", group: query.get("group") || undefined } : null,
  format: ({ group }) => group ? `classes?group=${encodeURIComponent(group)}` : "classes",
};

const OTHER_PLAYER = path("player", "players/:id", { id: IdStep });

/** Without an id, the page of whoever is playing. */
export const PLAYER: Address<{ to: "player"; id?: string }> = {
  to: "player",
  parse: (steps, query) =>
    steps.join("/") === "players/me" ? { to: "player" } : OTHER_PLAYER.parse(steps, query),
  format: ({ id }) => `players/${id ?? "me"}`,
};
