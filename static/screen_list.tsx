// Every screen: its address, the part of the page that has its code, and how it is shown. Addresses are read
// before any screen's code has run, so this file gets its components only from the parts.
import type { JSX } from "preact";
import * as v from "valibot";
import { DaySchema } from "../game/core/day.ts";
import { STAGE_COUNT } from "../game/journey/progress.ts";
import { CAMPAIGN } from "../game/link/campaign.ts";
import { TableSchema } from "../game/records/tables.ts";
import { t } from "./core/language.ts";
import { type Address, IdStep, numberStep, path, plain } from "./core/navigation/address.ts";
import type { Arrival } from "./core/navigation/history.ts";
import {
  CLASSES,
  DEAL,
  DECK,
  DECK_EDITOR,
  LAYOUT_EDITOR,
  ONE_SCREEN,
  PLAYER,
  ROOM,
  UNITS,
  WHITEBOARD,
} from "./core/navigation/links.ts";
import type { SoloRoute } from "./core/navigation/routes.ts";
import type { Part } from "./core/part.ts";
import { HERE, HOSTING, RESULTS, ROOMS, SOLO } from "./part_list.ts";
import type * as FirstGame from "./parts/first_game.tsx";

/** It comes with the page, so there is no part to fetch. */
const FIRST_GAME = null;

type Show<Exports, Route> = (exports: Exports, route: Route, by: Arrival) => JSX.Element;
export type Screen<Route> = {
  address: Address<Route>;
  part: Part<unknown> | typeof FIRST_GAME;
  show: Show<unknown, Route>;
};

function screen<Route, Exports = typeof FirstGame>(
  address: Address<Route>,
  part: Part<Exports> | typeof FIRST_GAME,
  show: Show<NoInfer<Exports>, NoInfer<Route>>,
): Screen<Route> {
  return { address, part, show } as Screen<Route>;
}

const way: Show<typeof FirstGame, SoloRoute> = (p, route, by) => <p.WayScreen route={route} by={by} />;

export const SCREENS = [
  screen(UNITS, SOLO, (p, { link }) => <p.UnitLinkScreen link={link} />),

  screen(path("menu", "", {}), FIRST_GAME, (p) => <p.Title />),
  screen(plain("together"), FIRST_GAME, (p) => <p.Together />),
  screen(plain("help"), FIRST_GAME, (p) => <p.HelpScreen />),
  screen(plain("settings"), FIRST_GAME, (p) => <p.SettingsScreen />),
  screen(DEAL, FIRST_GAME, way),
  screen(path("round", "campaign/:round", { round: numberStep(CAMPAIGN.length) }), FIRST_GAME, way),
  screen(path("stage", "journey/:stage", { stage: numberStep(STAGE_COUNT) }), FIRST_GAME, way),
  screen(path("daily", "daily/:day", { day: v.optional(DaySchema) }), FIRST_GAME, way),

  screen(plain("quick"), SOLO, (p) => <p.SetupScreen puzzle="link" title={t.quickGame} />),
  screen(plain("relaxed"), SOLO, (p) => <p.SetupScreen puzzle="link" title={t.relaxed} relaxed />),
  screen(plain("pictures"), SOLO, (p) => <p.SetupScreen puzzle="slide" title={t.picturePuzzle} />),
  screen(plain("campaign"), SOLO, (p) => <p.Campaign />),
  screen(plain("journey"), SOLO, (p) => <p.JourneyMap />),
  screen(plain("arcade"), SOLO, (p, _, by) => <p.ArcadeScreen by={by} />),
  screen(plain("decks"), SOLO, (p) => <p.DecksScreen />),
  screen(DECK, SOLO, (p, { id }) => <p.DeckScreen id={id} />),
  screen(LAYOUT_EDITOR, SOLO, (p, { opening }) => <p.LayoutEditor opening={opening} />),
  screen(plain("players"), SOLO, (p) => <p.PlayersScreen />),
  screen(PLAYER, SOLO, (p, { id }) => <p.ProfileScreen id={id} />),
  screen(
    path("records", "records/:table", { table: v.optional(TableSchema) }),
    SOLO,
    (p, { table }) => <p.RecordsScreen table={table} />,
  ),
  screen(
    path("replay", "replay/:id", { id: IdStep }),
    SOLO,
    (p, { id }) => <p.ReplayScreen id={id} Arcade={p.ArcadeReplay} />,
  ),
  screen(plain("about"), SOLO, (p) => <p.About />),

  screen(ROOM, ROOMS, (p, route) => <p.AnyRoom route={route} />),

  screen(ONE_SCREEN, HERE, (p, route) => <p.HereScreen route={route} />),
  screen(WHITEBOARD, HERE, (p, route) => <p.WhiteboardScreen route={route} />),

  screen(plain("host"), HOSTING, (p) => <p.Host />),
  screen(
    CLASSES,
    HOSTING,
    (p, { group }) => group ? <p.ClassScreen key={group} group={group} /> : <p.TeacherScreen />,
  ),
  screen(plain("roster"), HOSTING, (p) => <p.RosterScreen />),
  screen(DECK_EDITOR, HOSTING, (p, { id }) => <p.DeckEditor id={id} />),
  screen(
    path("results", "results/:id", { id: v.optional(IdStep) }),
    RESULTS,
    (p, { id }) => <p.ResultsScreen id={id} />,
  ),
];
