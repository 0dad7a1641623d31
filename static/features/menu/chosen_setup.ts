// What the menus say of the setup that is chosen for a solo game.
import { RULES, type Setup } from "../../../game/puzzles.ts";
import { tableOf } from "../../../game/records/tables.ts";
import { IS_COPY } from "../../core/built_in.ts";
import { describeSetup } from "../play/describe.ts";
import { t } from "../../core/language.ts";

/** A copy has no leaderboards at all, so there it needs no saying. */
export function lacksTable(setup: Setup): boolean {
  return !IS_COPY && tableOf({ setup, terms: "solo", rules: RULES, seed: 0 }) === null;
}

/** A setup as the button that starts it names it. */
export function describeChoice(setup: Setup): string {
  return lacksTable(setup) ? `${describeSetup(setup)} · ${t.setupNotRanked}` : describeSetup(setup);
}
