// Puts setups, modes and tables into the player's words, whatever their puzzle.
import { dayOfTable } from "../../../game/core/day.ts";
import { readTerms } from "../../../game/core/terms.ts";
import type { Setup } from "../../../game/puzzles.ts";
import type { Match } from "../../../game/room/match.ts";
import type { ModeName, Settings } from "../../../game/room/settings.ts";
import { ARCADE_TABLE, setupOfTable } from "../../../game/records/tables.ts";
import type { ModeLook } from "../../board/descriptor.ts";
import { formatDay } from "../../core/format.ts";
import { EXTRAS } from "../../part_list.ts";
import { descriptorOf } from "../../puzzles/mod.ts";
import { t } from "../../core/language.ts";

/** A mode may have boards of its own for a setup. */
export function describeSetup(setup: Setup, mode?: ModeName): string {
  const own = mode && describeMode({ puzzle: setup.puzzle, mode }).setups;
  return (own ?? descriptorOf(setup).setups).describe(setup);
}

/** The looks in `mode_list.ts` come with the extras, which every screen of a room has. */
export function describeMode(game: Pick<Settings, "puzzle" | "mode">): ModeLook {
  const looks: Partial<Record<ModeName, () => ModeLook>> | undefined = EXTRAS.loaded?.MODE_LOOKS;
  return looks?.[game.mode]?.() ?? descriptorOf(game).describeMode(game.mode);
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
  const pairing = readTerms(series.spec.terms).anyPair ? t.anyPairRule : t.twoBendsRule;
  return { ...look, rule: [pairing, ...isReplaced ? [] : [look.rule], answersRule(mode)].join(" ") };
}

/** How places go in a series' round of cards that have backs. */
export function answersRule(mode: Settings["mode"]): string {
  return mode === "grab" ? t.answersGrabRule : t.answersRule;
}

export function describeTable(table: string): string {
  if (table === ARCADE_TABLE) return t.arcadeTitle;
  const setup = setupOfTable(table);
  return setup ? descriptorOf(setup).setups.describeTable(setup).name : describeDay(dayOfTable(table)!);
}

export function describeDay(day: string): string {
  return `${t.daily} · ${formatDay(day)}`;
}
