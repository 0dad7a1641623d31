// Adds Brawl to Lianliankan's parts of the page. All but its name is fetched when a brawl or Help is shown.
import { signal } from "@preact/signals";
import type { ComponentChildren, ComponentType, JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { layoutOf, type LinkSetup } from "../../../game/link/levels.ts";
import type { LinkPosition } from "../../../game/link/position.ts";
import { lateView } from "../../board/late_view.ts";
import type { linkDescriptor } from "../link/descriptor.ts";
import { t } from "./wording/mod.ts";

type Descriptor = typeof linkDescriptor;
type Parts = typeof import("./mod.ts");

const parts = signal<Parts | null>(null);

/** Null if the host is out of reach. */
function loadParts(): Promise<Parts | null> {
  return import("./mod.ts").then((loaded) => parts.value = loaded, () => null);
}

/** Shows only its children until the parts have come. */
function late<Props extends object>(choose: (parts: Parts) => ComponentType<Props>): ComponentType<Props> {
  return function Late(props: Props & { children?: ComponentChildren }): JSX.Element {
    useLayoutEffect(() => void (parts.value || loadParts()), []);
    const Part = parts.value && choose(parts.value);
    return Part ? <Part {...props} /> : <>{props.children}</>;
  };
}

const MATCH_PARTS = {
  Controls: late(({ Tray }) => Tray),
  Feed: late(({ HitFeed }) => HitFeed),
  Note: late(({ HitNote }) => HitNote),
};
const BrawlHelp = late(({ BrawlHelp }) => BrawlHelp);

export function withBrawl(plain: Descriptor): Descriptor {
  return {
    ...plain,
    View: lateView(
      ({ round }) =>
        (round.position as LinkPosition).brawl
          ? loadParts().then((loaded) => loaded?.viewFor(round.spec.setup as LinkSetup) ?? null)
          : plain.View,
      () => t.brawlNotLoaded,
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
      const isPlain = (position as LinkPosition).brawl && layoutOf(spec.setup as LinkSetup) === null;
      return isPlain ? { ...aids, beside: undefined } : aids;
    },
  };
}
