// Puts setups, modes and tables into the player's words, whatever their puzzle.
import { dayOfTable } from "../../../game/core/day.ts";
import type { Setup } from "../../../game/puzzles.ts";
import type { Match } from "../../../game/room/match.ts";
import { type Settings, setupOf } from "../../../game/room/settings.ts";
import { ARCADE_TABLE, setupOfTable } from "../../../game/records/tables.ts";
import type { ModeLook } from "../../board/descriptor.ts";
import { formatDay } from "../../core/format.ts";
import { descriptorOf } from "../../puzzles/mod.ts";
import { t } from "../../core/language.ts";

export function describeSetup(setup: Setup): string {
  return descriptorOf(setup).setups.describe(setup);
}

export function describeMode(game: Pick<Settings, "puzzle" | "mode">): ModeLook {
  return descriptorOf(game).describeMode(game.mode);
}

export function describeSeriesMode(game: Pick<Settings, "puzzle" | "mode">): ModeLook {
  const look = describeMode(game);
  return { ...look, rule: look.seriesRule ?? look.rule };
}

export function describeMatchMode({ mode, rounds, series }: Match): ModeLook {
  const look = (series ? describeSeriesMode : describeMode)({ mode, puzzle: rounds[0].spec.setup.puzzle });
  if (!series?.byAnswers) return look;
  // These two say who wins, and the others only how they are played.
  const isReplaced = mode === "race" || mode === "grab";
  return { ...look, rule: isReplaced ? answersRule(mode) : `${look.rule} ${answersRule(mode)}` };
}

/** How places go in a series' round of cards that have backs. */
export function answersRule(mode: Settings["mode"]): string {
  return mode === "grab" ? t.answersGrabRule : t.answersRule;
}

/** A room's next match. */
export function describeSettings(settings: Settings): string {
  return `${describeMode(settings).name} · ${describeSetup(setupOf(settings))}`;
}

export function describeTable(table: string): string {
  if (table === ARCADE_TABLE) return t.arcadeTitle;
  const setup = setupOfTable(table);
  return setup ? descriptorOf(setup).setups.describeTable(setup).name : describeDay(dayOfTable(table)!);
}

export function describeDay(day: string): string {
  return `${t.daily} · ${formatDay(day)}`;
}
