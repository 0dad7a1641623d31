// Adds layouts to Lianliankan's parts of the page. What draws a special tile is fetched only when one is shown.
import type { LinkSetup } from "../../../game/link/levels.ts";
import { sourceOf } from "../../../game/link/source.ts";
import { rowsOf } from "../../../game/link/special/layout.ts";
import { lateView } from "../../board/late_view.ts";
import { LateParts, onDemand } from "../../ui/on_demand.tsx";
import { boardName, type LinkDescriptor } from "../link/descriptor.ts";
import { t } from "../../core/language.ts";

const parts = new LateParts(() => import("./mod.ts"));
const SpecialHelp = parts.component(({ SpecialHelp }) => SpecialHelp);
const LayoutField = parts.component(({ LayoutField }) => LayoutField);
const LayoutChoice = parts.component(({ LayoutChoice }) => LayoutChoice);
const Tips = parts.component(({ Tips }) => Tips);

const isLayout = (setup: LinkSetup): boolean => sourceOf(setup).is === "layout";

/** For a screen that deals layouts of its own, so that no clock runs over a bare board. */
export async function withSpecialView<Screen>(screen: Promise<Screen>): Promise<Screen> {
  return (await Promise.all([screen, parts.load()]))[0];
}

export function withLayouts(plain: LinkDescriptor): LinkDescriptor {
  const { board, setups } = plain;
  return {
    ...plain,
    Help: () => (
      <>
        <plain.Help />
        <SpecialHelp />
      </>
    ),

    board: {
      ...board,
      View: lateView(
        ({ round }) =>
          isLayout(round.spec.setup)
            ? parts.loaded?.SpecialView ?? parts.need().then((loaded) => loaded?.SpecialView ?? null)
            : board.View,
        () => t.partMissing,
      ),
      download: async (setup, what) =>
        isLayout(setup) ? await parts.load() !== null : board.download(setup, what),
      useAids(game) {
        const aids = board.useAids(game);
        // Other boards get no tips, not even for a rival's ice: one would move the board under the player's finger.
        return isLayout(game.round.spec.setup) ? { ...aids, beside: <Tips game={game} /> } : aids;
      },
    },

    setups: {
      ...setups,
      describe(setup) {
        const source = sourceOf(setup);
        if (source.is !== "layout") return setups.describe(setup);
        const rows = rowsOf(source.layout);
        return boardName([t.ownLayout, `${rows[0]?.length ?? 0}×${rows.length}`], setup);
      },
      Fields: (props) => (
        <>
          {isLayout(props.setup) && <LayoutField {...props} />}
          {props.shared !== undefined && <LayoutChoice {...props} />}
          <setups.Fields {...props} />
        </>
      ),
      CannotDeal: onDemand(async () => (await import("./mod.ts")).CannotDeal),
    },
  };
}
