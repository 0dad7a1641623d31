// Adds layouts to Lianliankan's parts of the page. What draws a special tile comes with the extras.
import type { LinkSetup } from "../../../game/link/levels.ts";
import { sourceOf } from "../../../game/link/source.ts";
import { rowsOf } from "../../../game/link/special/layout.ts";
import { lateComponent, lateScreen } from "../../ui/on_demand.tsx";
import { EXTRAS } from "../../part_list.ts";
import { boardName, type LinkDescriptor } from "../link/descriptor.ts";
import { t } from "../../core/language.ts";

const SpecialHelp = lateComponent(EXTRAS, (p) => p.SpecialHelp);
const LayoutField = lateComponent(EXTRAS, (p) => p.LayoutField);
const LayoutChoice = lateComponent(EXTRAS, (p) => p.LayoutChoice);
const Tips = lateComponent(EXTRAS, (p) => p.Tips);

const isLayout = (setup: LinkSetup): boolean => sourceOf(setup).is === "layout";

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
      viewFor: (game) => isLayout(game.round.spec.setup) ? EXTRAS.exports.SpecialView : board.viewFor(game),
      download: async (setup) => isLayout(setup) ? await EXTRAS.load() !== null : board.download(setup),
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
      CannotDeal: lateScreen(EXTRAS, (p) => p.CannotDeal),
    },
  };
}
