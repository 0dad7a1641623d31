// Lianliankan's parts of the page.
import { LEVELS, type LinkSetup } from "../../../game/link/levels.ts";
import { sourceOf } from "../../../game/link/source.ts";
import { ITEMS } from "../../../game/core/terms.ts";
import type { PuzzleDescriptor } from "../../board/descriptor.ts";
import { attempt } from "../../board/feedback.ts";
import { itemTool } from "../../board/toolbar.tsx";
import { isolate } from "../../core/direction.ts";
import { preferences } from "../../core/storage/preferences.ts";
import { lateComponent } from "../../ui/on_demand.tsx";
import { EXTRAS } from "../../part_list.ts";
import { GravityBadge } from "./gravity_icon.tsx";
import { lessonStep } from "./lesson.ts";
import { LinkView } from "./link_view.ts";
import { ThemeField } from "./theme_field.tsx";
import { followTheme } from "./themes.ts";
import { t } from "../../core/language.ts";

const MODE_ICONS = {
  race: "flag",
  battle: "bolt",
  grab: "hand",
  together: "people",
} as const;

/** This one knows only levels. Decks, layouts and Brawl each wrap it, as `puzzle_list.ts` shows. */
export type LinkDescriptor = Required<PuzzleDescriptor<"link">>;

/** Joins what is said of a board into its name. */
export function boardName(parts: string[], { gravity }: LinkSetup): string {
  return [...parts.map(isolate), ...gravity === "none" ? [] : [t.withGravity]].join(" · ");
}

export const linkDescriptor: LinkDescriptor = {
  name: () => t.gameName,
  Help: lateComponent(EXTRAS, (p) => p.LinkHelp),
  describeMode: (mode: keyof typeof MODE_ICONS) => ({
    icon: MODE_ICONS[mode],
    name: t.modes[mode],
    label: t.modes[mode],
    rule: t.modeRules[mode],
    seriesRule: mode === "race" ? t.seriesRaceRule : undefined,
  }),

  board: {
    viewFor: () => LinkView,
    download: () => Promise.resolve(true),
    useAids(game) {
      const { stock } = game.round.position;
      const items = ITEMS.filter((item) => item in stock);
      return {
        tools: items.map((item) => ({
          ...itemTool(item, () => attempt(game, { do: item })),
          count: stock[item],
        })),
      };
    },
    Badge: GravityBadge,
  },

  setups: {
    describe(setup) {
      const { level, shape } = setup;
      const { cols, rows } = LEVELS[level - 1];
      return boardName([t.levelN(level), shape === "full" ? `${cols}×${rows}` : t.shapes[shape]], setup);
    },
    describeTable: ({ level }) => ({ name: t.levelN(level), tab: String(level) }),
    Fields: lateComponent(EXTRAS, (p) => p.LinkSetupFields),
  },

  figures: {
    scoreLabel: () => t.score,
    describeScore: (score) => t.pointsN(score),
    describeProgress: ({ left, score }, detailed) =>
      detailed ? `${t.leftN(left)} · ${t.pointsN(score)}` : left > 0 ? t.leftN(left) : t.pointsN(score),
    leftLabel: () => t.tilesLeft,
  },

  solo: {
    chosenSetup: { get: () => preferences.value.quick, set: (quick) => preferences.change({ quick }) },
    nextSetup: (setup) =>
      sourceOf(setup).is === "level" && setup.level < LEVELS.length
        ? { ...setup, level: setup.level + 1 }
        : null,
    pausesOnBlur: false,
    wonTitle: () => t.cleared,
    lesson: lessonStep,
  },

  demo: { show: 450, rest: 400, pointsAt: (action) => action.do === "pair" ? [action.a, action.b] : [] },
  preferences: { Fields: ThemeField, follow: followTheme },
};
