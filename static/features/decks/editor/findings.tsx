// How many cards a list has, how many of its rows made none and why, and the way out for cards without backs.
import type { JSX } from "preact";
import { LIMITS } from "../../../../game/core/limits.ts";
import { PINYIN } from "../../../../game/decks/deck.ts";
import { guessLanguages } from "../../../../game/decks/language.ts";
import { t } from "../../../core/language.ts";
import { Button } from "../../../ui/button.tsx";
import { explain } from "../requests.ts";
import { PinyinButton } from "./pinyin_button.tsx";
import { lacksPinyin } from "./pinyin_filling.ts";
import type { Reading } from "./reading.ts";
import type { Drafting } from "./session.ts";

export function Findings({ session, reading }: { session: Drafting; reading: Reading }): JSX.Element {
  const { entries, cards, outOfRange } = reading;
  const counts = Object.entries(t.skipCounts).flatMap(([skip, describe]) => {
    const count = entries.filter(({ verdict, unit }) =>
      verdict === skip && !(skip === "title" && unit)
    ).length;
    return count > 0 ? [describe(count)] : [];
  });
  if (outOfRange > 0) counts.push(t.outOfRangeN(outOfRange));
  const partly =
    entries.filter(({ verdict, leftOut }) => typeof verdict !== "string" && leftOut?.length).length;
  if (partly > 0) counts.push(t.partlyLeftOutN(partly));
  const backless = entries.filter(({ verdict }) => verdict === "no-back").length;
  // Where the other backs are meanings, a missing one is no call for pinyin.
  const backed = cards.filter(({ back }) => back);
  const mayTakePinyin = backed.length < Math.max(1, backless) || guessLanguages(backed).back === PINYIN;
  return (
    <div class="stack deck-findings" role="status">
      {(cards.length > 0 || counts.length > 0) && (
        <p>
          <b>{t.cardsN(cards.length)}</b> {counts.length > 0 && <span>{t.leftOut(counts)}</span>}
        </p>
      )}
      {cards.length > LIMITS.deckCards && <p class="problem">{explain("too-many-cards")}</p>}
      {entries.some(lacksPinyin) && mayTakePinyin && <PinyinButton session={session} />}
      {backless > Math.max(1, cards.length) && (
        <div class="note stack">
          <p>{t.noBacks}</p>
          <Button look="jade" onClick={() => session.changeUndoably({ pairs: true })}>{t.playAsPairs}</Button>
        </div>
      )}
    </div>
  );
}
