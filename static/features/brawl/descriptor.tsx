// Adds Brawl to Lianliankan's parts of the page. All but its name is fetched when a brawl or Help is shown.
import { lateView } from "../../board/late_view.ts";
import { LateParts } from "../../ui/on_demand.tsx";
import type { LinkDescriptor } from "../../puzzles/link/descriptor.ts";
import { t } from "../../core/language.ts";

const parts = new LateParts(() => import("./mod.ts"));
const MATCH_PARTS = {
  Controls: parts.component(({ Tray }) => Tray),
  Feed: parts.component(({ HitFeed }) => HitFeed),
  Note: parts.component(({ HitNote }) => HitNote),
};
const BrawlHelp = new LateParts(() => import("./help.tsx")).component(({ BrawlHelp }) => BrawlHelp);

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
      View: lateView(
        ({ round }) =>
          round.position.brawl
            ? parts.need().then((loaded) => loaded?.viewFor(round.spec.setup) ?? null)
            : board.View,
        () => t.partMissing,
      ),
    },

    figures: {
      ...figures,
      describeProgress: (position, detailed) =>
        position.brawl ? t.leftN(position.left) : figures.describeProgress(position, detailed),
    },
  };
}
