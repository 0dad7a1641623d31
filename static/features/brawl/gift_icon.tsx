// An item as a coloured disc, the same wherever it is shown.
import type { JSX } from "preact";
import type { Gift } from "../../../game/brawl/kit.ts";
import { Icon } from "../../ui/icon.tsx";

export function GiftIcon({ gift }: { gift: Gift }): JSX.Element {
  return (
    <span class="gift-icon" data-gift={gift}>
      <Icon name={gift} />
    </span>
  );
}
