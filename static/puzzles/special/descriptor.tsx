// Adds layouts to Lianliankan's parts of the page. What draws a special tile is fetched only when one is shown.
import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { layoutOf, type LinkSetup } from "../../../game/link/levels.ts";
import type { LinkPosition } from "../../../game/link/position.ts";
import { rowsOf } from "../../../game/link/special/layout.ts";
import type { Game } from "../../board/game.ts";
import { lateView } from "../../board/late_view.ts";
import { onDemand } from "../../ui/on_demand.tsx";
import type { linkDescriptor } from "../link/descriptor.ts";
import { t } from "./wording/mod.ts";

type Descriptor = typeof linkDescriptor;
type Parts = typeof import("./mod.ts");

const parts = signal<Parts | null>(null);

/** Null if the host is out of reach. */
function loadParts(): Promise<Parts | null> {
  return import("./mod.ts").then((loaded) => parts.value = loaded, () => null);
}

/** Shows nothing until the parts have come. */
function WithParts({ show }: { show(parts: Parts): JSX.Element }): JSX.Element | null {
  useLayoutEffect(() => void loadParts(), []);
  return parts.value && show(parts.value);
}

const hasSpecials = (game: Game): boolean => (game.round.position as LinkPosition).marks !== undefined;

export function withSpecialTiles(plain: Descriptor): Descriptor {
  return {
    ...plain,
    View: lateView(
      (game) =>
        hasSpecials(game)
          ? parts.peek()?.SpecialView ?? loadParts().then((loaded) => loaded?.SpecialView ?? null)
          : plain.View,
      () => t.specialsNotLoaded,
    ),
    describeSetup: (setup) => layoutOf(setup) === null ? plain.describeSetup(setup) : describeLayout(setup),
    nextSetup: (setup) => layoutOf(setup) === null ? plain.nextSetup?.(setup) ?? null : null,
    CannotDeal: onDemand(async () => (await import("./mod.ts")).CannotDeal),
    Help: () => (
      <>
        <plain.Help />
        <WithParts show={({ SpecialHelp }) => <SpecialHelp />} />
      </>
    ),
    SetupFields: (props) => (
      <>
        {layoutOf(props.setup) !== null && (
          <WithParts show={({ LayoutField }) => <LayoutField {...props} />} />
        )}
        {props.shared !== undefined && <WithParts show={({ LayoutChoice }) => <LayoutChoice {...props} />} />}
        <plain.SetupFields {...props} />
      </>
    ),
    useAids(game, picture) {
      const aids = plain.useAids(game, picture);
      if (!hasSpecials(game)) return aids;
      return { ...aids, beside: <WithParts show={({ Tips }) => <Tips game={game} />} /> };
    },
  };
}

function describeLayout({ layout, gravity }: LinkSetup): string {
  const rows = rowsOf(layout!);
  const size = `${rows[0]?.length ?? 0}×${rows.length}`;
  return [t.ownLayout, size, ...gravity === "none" ? [] : [t.withGravity]].join(" · ");
}
