// Adds Brawl to Lianliankan's parts of the page. All but its name comes with the extras.
import { lateComponent } from "../../ui/on_demand.tsx";
import { EXTRAS } from "../../part_list.ts";
import type { LinkDescriptor } from "../../puzzles/link/descriptor.ts";
import { t } from "../../core/language.ts";

const MATCH_PARTS = {
  Controls: lateComponent(EXTRAS, (p) => p.Tray),
  Feed: lateComponent(EXTRAS, (p) => p.HitFeed),
  Note: lateComponent(EXTRAS, (p) => p.HitNote),
};
const BrawlHelp = lateComponent(EXTRAS, (p) => p.BrawlHelp);

export function withBrawl(plain: LinkDescriptor): LinkDescriptor {
  const { board, figures } = plain;
  return {
    ...plain,
    Help: () => (
      <>
        <plain.Help />
        <BrawlHelp />
      </>
    ),
    describeMode: (mode) =>
      mode === "brawl"
        ? { icon: "gift", name: t.brawl, label: t.brawl, rule: t.brawlRule, ...MATCH_PARTS }
        : plain.describeMode(mode),

    board: {
      ...board,
      viewFor: (game) =>
        game.round.position.brawl ? EXTRAS.exports.brawlViewFor(game.round.spec.setup) : board.viewFor(game),
    },

    figures: {
      ...figures,
      describeProgress: (position, detailed) =>
        position.brawl ? t.leftN(position.left) : figures.describeProgress(position, detailed),
    },
  };
}
