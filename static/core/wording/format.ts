// Puts times, names and setups into the player's words.
import { LEVELS } from "../../../game/link/levels.ts";
import type { Setup } from "../../../game/puzzles.ts";
import type { Persona } from "../../../game/room/match.ts";
import { type Settings, specOf } from "../../../game/room/settings.ts";
import type { Spec } from "../../../game/round/round.ts";
import type { Size } from "../../../game/slide/puzzle.ts";
import type { SoloRoute } from "../navigation/routes.ts";
import { language, t } from "./mod.ts";

export function formatClock(seconds: number): string {
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

/** To a tenth of a second. */
export function formatTime(time: number): string {
  return `${formatClock(Math.floor(time / 1000))}.${Math.floor(time % 1000 / 100)}`;
}

export function formatDate(date: number | string): string {
  return new Date(date).toLocaleDateString(language, { year: "numeric", month: "short", day: "numeric" });
}

/** Noon keeps a day on its date in every time zone. */
function formatDay(day: string): string {
  return formatDate(`${day}T12:00`);
}

export function nameOf({ name, bot }: Persona): string {
  return bot ? `${t.botNames[bot]} ${name}` : name;
}

export function describeSetup(setup: Setup): string {
  if (setup.puzzle === "slide") return `${t.sizes[setup.size]} ${setup.size}×${setup.size}`;
  const { level, shape, gravity } = setup;
  const { cols, rows } = LEVELS[level - 1];
  const parts = [t.levelN(level), shape === "full" ? `${cols}×${rows}` : t.shapes[shape]];
  return [...parts, ...gravity === "none" ? [] : [t.withGravity]].join(" · ");
}

export function describeSolo(route: SoloRoute, { setup, terms }: Spec): string {
  if (route.to === "round") return `${t.campaign} · ${t.roundN(route.round)}`;
  if (route.to === "daily") return `${t.daily} · ${formatDay(route.day!)}`;
  return terms === "relaxed" ? `${t.relaxed} · ${describeSetup(setup)}` : describeSetup(setup);
}

export function describeMode({ puzzle, mode }: Pick<Settings, "puzzle" | "mode">): string {
  return puzzle === "slide" ? t.pictureRace : t.modes[mode];
}

export function describeBoard(settings: Settings): string {
  return describeSetup(specOf(settings, 0).setup);
}

export function describeTable(table: string): string {
  const [, kind, rest] = /^(\w+)-(.*)$/.exec(table)!;
  if (kind === "daily") return `${t.daily} · ${formatDay(rest)}`;
  return kind === "link"
    ? t.levelN(Number(rest))
    : `${t.picturePuzzle} · ${describeSetup({ puzzle: "slide", size: Number(rest) as Size })}`;
}
