// The part of Help that explains Brawl and its items.
import type { JSX } from "preact";
import { GIFTS } from "../../../game/brawl/draw.ts";
import { RESPITE, SLOTS } from "../../../game/brawl/kit.ts";
import { GiftIcon } from "./gift_icon.tsx";
import { t } from "../../core/language.ts";

export function BrawlHelp(): JSX.Element {
  return (
    <>
      <h3>{t.brawl}</h3>
      <p>{t.brawlHelp(SLOTS)}</p>
      <ul class="special-help gift-help">
        {GIFTS.map((gift) => (
          <li key={gift}>
            <GiftIcon gift={gift} />
            <span>
              <b>{t.giftNames[gift]}</b> {t.giftRules[gift]}
            </span>
          </li>
        ))}
      </ul>
      <p>{t.brawlFairness(RESPITE / 1000)}</p>
    </>
  );
}
