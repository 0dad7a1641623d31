// Adds layouts to Lianliankan's parts of the page. What draws a special tile is fetched only when one is shown.
import { layoutOf, type LinkSetup } from "../../../game/link/levels.ts";
import { rowsOf } from "../../../game/link/special/layout.ts";
import type { Game } from "../../board/game.ts";
import { lateView } from "../../board/late_view.ts";
import { LateParts, onDemand } from "../../ui/on_demand.tsx";
import { boardName } from "../link/board_name.ts";
import type { linkDescriptor } from "../link/descriptor.ts";
import { t } from "../../core/language.ts";

type Descriptor = typeof linkDescriptor;

const parts = new LateParts(() => import("./mod.ts"));
const SpecialHelp = parts.component(({ SpecialHelp }) => SpecialHelp);
const LayoutField = parts.component(({ LayoutField }) => LayoutField);
const LayoutChoice = parts.component(({ LayoutChoice }) => LayoutChoice);
const Tips = parts.component(({ Tips }) => Tips);

const hasSpecials = (game: Game<"link">): boolean => game.round.position.marks !== undefined;

/** For a screen that deals layouts of its own, so that no clock runs over a bare board. */
export async function withSpecialView<Screen>(screen: Promise<Screen>): Promise<Screen> {
  return (await Promise.all([screen, parts.load()]))[0];
}

export function withSpecialTiles(plain: Descriptor): Descriptor {
  return {
    ...plain,
    View: lateView(
      (game) =>
        hasSpecials(game)
          ? parts.loaded?.SpecialView ?? parts.need().then((loaded) => loaded?.SpecialView ?? null)
          : plain.View,
      () => t.partMissing,
    ),
    download: async (setup) =>
      (layoutOf(setup) === null || await parts.load() !== null) && (await plain.download?.(setup) ?? true),
    describeSetup: (setup) => layoutOf(setup) === null ? plain.describeSetup(setup) : describeLayout(setup),
    nextSetup: (setup) => layoutOf(setup) === null ? plain.nextSetup?.(setup) ?? null : null,
    CannotDeal: onDemand(async () => (await import("./mod.ts")).CannotDeal),
    Help: () => (
      <>
        <plain.Help />
        <SpecialHelp />
      </>
    ),
    SetupFields: (props) => (
      <>
        {layoutOf(props.setup) !== null && <LayoutField {...props} />}
        {props.shared !== undefined && <LayoutChoice {...props} />}
        <plain.SetupFields {...props} />
      </>
    ),
    useAids(game, picture) {
      const aids = plain.useAids(game, picture);
      if (!hasSpecials(game)) return aids;
      return { ...aids, beside: <Tips game={game} /> };
    },
  };
}

function describeLayout(setup: LinkSetup): string {
  const rows = rowsOf(setup.layout!);
  const size = `${rows[0]?.length ?? 0}×${rows.length}`;
  return boardName([t.ownLayout, size], setup);
}
