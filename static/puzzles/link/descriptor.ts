// Lianliankan's parts of the page.
import { LEVELS } from "../../../game/link/levels.ts";
import { ITEMS } from "../../../game/core/terms.ts";
import type { PuzzleDescriptor } from "../../board/descriptor.ts";
import { attempt } from "../../board/feedback.ts";
import { itemTool } from "../../board/toolbar.tsx";
import { preferences } from "../../core/storage/preferences.ts";
import { LateParts } from "../../ui/on_demand.tsx";
import { boardName } from "./board_name.ts";
import { GravityBadge } from "./gravity_icon.tsx";
import { lessonStep } from "./lesson.ts";
import { LinkView } from "./link_view.ts";
import { ThemeField } from "./theme_field.tsx";
import { followTheme } from "./themes.ts";
import { t } from "../../core/language.ts";

const menus = new LateParts(() => import("./menus.ts"));

const MODE_ICONS = {
  race: "flag",
  battle: "bolt",
  grab: "hand",
  together: "people",
} as const;

export const linkDescriptor: PuzzleDescriptor<"link"> = {
  View: LinkView,
  prepare: followTheme,

  name: () => t.gameName,
  describeSetup(setup) {
    const { level, shape } = setup;
    const { cols, rows } = LEVELS[level - 1];
    const parts = [t.levelN(level), shape === "full" ? `${cols}×${rows}` : t.shapes[shape]];
    return boardName(parts, setup);
  },
  describeTable: ({ level }) => ({ name: t.levelN(level), tab: String(level) }),
  describeMode: (mode: keyof typeof MODE_ICONS) => ({
    icon: MODE_ICONS[mode],
    name: t.modes[mode],
    label: t.modes[mode],
    rule: t.modeRules[mode],
    seriesRule: mode === "race" ? t.seriesRaceRule : undefined,
  }),
  wonTitle: () => t.cleared,
  Help: menus.component(({ LinkHelp }) => LinkHelp),

  SetupFields: menus.component(({ LinkSetupFields }) => LinkSetupFields),
  chosenSetup: { get: () => preferences.value.quick, set: (quick) => preferences.change({ quick }) },
  nextSetup: (setup) => setup.level < LEVELS.length ? { ...setup, level: setup.level + 1 } : null,
  Preferences: ThemeField,

  scoreLabel: () => t.score,
  describeScore: (score) => t.pointsN(score),
  describeProgress: ({ left, score }, detailed) =>
    `${detailed ? `${t.leftN(left)} · ` : ""}${t.pointsN(score)}`,
  leftLabel: () => t.tilesLeft,
  Badge: GravityBadge,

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
  lesson: lessonStep,
  demo: { show: 450, rest: 400, pointsAt: (action) => action.do === "pair" ? [action.a, action.b] : [] },
};
