// The units of the lesson's words: as the link asks, or else where the class left off, until the teacher ticks others.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { type Deck, parseDeckRef } from "../../../../game/decks/deck.ts";
import { choiceOf, unitsIn } from "../../../../game/decks/units.ts";
import { t } from "../../../core/language.ts";
import { useAnswer } from "../../../ui/asking.ts";
import { Button } from "../../../ui/button.tsx";
import { explain } from "../../decks/requests.ts";
import { loadAnywhere } from "../../decks/units/loading.ts";
import { UnitTicks } from "../../decks/units/ticks.tsx";
import { unitsLeftOff } from "../../series/results/left_off.ts";
import type { Words } from "./preparing.ts";

/** `words` is null until the units are known, so that no lesson starts with others than are shown. */
export function useUnitsBox(
  given: Words | null,
  hasUnits: boolean,
  group?: string,
): { words: Words | null; box: JSX.Element | null } {
  const ref = given && !given.content && hasUnits ? given.id : null;
  const [changed, setChanged] = useState<{ ref: string | null; units: string[] }>();
  const [found, retry] = useAnswer(async () => {
    if (!ref) return { ref };
    const [deck, units] = await Promise.all([loadAnywhere(ref), unitsLeftOff(parseDeckRef(ref)!.id, group)]);
    return "refused" in deck ? deck : { ref, group, deck, units };
  }, [ref, group]);

  function offer(deck: Deck, ticked: string[], words?: Words): ReturnType<typeof useUnitsBox> {
    const { deck: id, cards } = choiceOf(deck, ticked);
    return {
      words: words
        ? { ...words, ...words.cards === cards && { units: ticked } }
        : { ...given!, ...ref && { id }, cards, units: ticked },
      box: (
        <>
          <UnitTicks cards={deck.cards} ticked={ticked} onChange={(units) => setChanged({ ref, units })} />
          {words && words.cards !== cards && <p class="note">{t.lessonSomeCards}</p>}
        </>
      ),
    };
  }

  const own = changed?.ref === ref ? changed.units : undefined;
  if (given?.content) return offer({ ...given.content, id: given.id, version: 1 }, own ?? []);
  if (!ref) return { words: given, box: given?.cards ? <p class="note">{t.lessonSomeCards}</p> : null };
  if (found && "refused" in found) {
    const box = (
      <>
        <p class="problem" role="alert">{explain(found.refused)}</p>
        <Button onClick={retry}>{t.tryAgain}</Button>
      </>
    );
    return { words: null, box };
  }
  if (found?.ref !== ref || !found.deck) return { words: null, box: <p class="muted">{t.loading}</p> };
  if (own) return offer(found.deck, own);
  if (given!.cards) return offer(found.deck, unitsIn(found.deck, given!.cards) ?? [], given!);
  return { ...offer(found.deck, found.units), ...found.group !== group && { words: null } };
}
