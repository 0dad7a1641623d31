// Adds Brawl to Lianliankan's parts of the page. All but its name is fetched when a brawl or Help is shown.
import { layoutOf } from "../../../game/link/levels.ts";
import { lateView } from "../../board/late_view.ts";
import { LateParts } from "../../ui/on_demand.tsx";
import type { linkDescriptor } from "../../puzzles/link/descriptor.ts";
import { t } from "../../core/language.ts";

type Descriptor = typeof linkDescriptor;

const parts = new LateParts(() => import("./mod.ts"));
const MATCH_PARTS = {
  Controls: parts.component(({ Tray }) => Tray),
  Feed: parts.component(({ HitFeed }) => HitFeed),
  Note: parts.component(({ HitNote }) => HitNote),
};
const BrawlHelp = new LateParts(() => import("./help.tsx")).component(({ BrawlHelp }) => BrawlHelp);

export function withBrawl(plain: Descriptor): Descriptor {
  return {
    ...plain,
    View: lateView(
      ({ round }) =>
        round.position.brawl
          ? parts.need().then((loaded) => loaded?.viewFor(round.spec.setup) ?? null)
          : plain.View,
      () => t.partMissing,
    ),
    describeMode: (mode) =>
      mode === "brawl"
        ? { icon: "gift", name: t.brawl, label: t.brawl, rule: t.brawlRule, ...MATCH_PARTS }
        : plain.describeMode(mode),
    describeProgress: (position, detailed) =>
      position.brawl ? t.leftN(position.left) : plain.describeProgress(position, detailed),
    Help: () => (
      <>
        <plain.Help />
        <BrawlHelp />
      </>
    ),
    useAids(game, picture) {
      const aids = plain.useAids(game, picture);
      const { position, spec } = game.round;
      // A tip about ice that has just landed would move the board under the player's finger.
      const isPlain = position.brawl && layoutOf(spec.setup) === null;
      return isPlain ? { ...aids, beside: undefined } : aids;
    },
  };
}
