// What the lesson says aloud: the names that are called, and each matched word once.
import { type ReadonlySignal, useSignal } from "@preact/signals";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { type Card, cardKey, type Side } from "../../../../game/decks/deck.ts";
import { scriptOf } from "../../../../game/lists/kinds.ts";
import { kindOf } from "../../../../game/link/board.ts";
import { entrantOf, type Match } from "../../../../game/room/match.ts";
import { memberOf } from "../../../../game/room/state.ts";
import { handOn, isSought } from "../../../../game/whiteboard/shown_words.ts";
import { Herald } from "../../../core/herald.ts";
import { language, t } from "../../../core/language.ts";
import { isSpeaking, prepareSpeech, say, type Saying } from "../../../core/speech.ts";
import { sayingsOf, silenceBoards } from "../../decks/board/speech.ts";
import { keptSide } from "../../decks/listening/ear.ts";
import type { RoomSession } from "../../room/session/room_session.ts";
import { choices } from "../stored.ts";

/** The card that a zone matched last, and the side of it that must still be kept from the class, if any. */
export type Matched = { card: Card; kept: Side | null };

export function useHerald(): Herald {
  const [herald] = useState(() =>
    new Herald({ isSpeaking, say: (sayings) => choices.peek().speaks && say(sayings) })
  );
  useLayoutEffect(() => {
    prepareSpeech();
    const stopSilence = silenceBoards();
    return () => (stopSilence(), herald.dispose());
  }, []);
  return herald;
}

/** Calls those who weren't called a moment ago. `names` is empty while nobody is being called. */
export function useCalling(herald: Herald, names: string[]): void {
  const before = useRef<string[]>([]);
  useLayoutEffect(() => {
    const fresh = names.filter((name) => !before.current.includes(name));
    before.current = names;
    if (fresh.length > 0) herald.interrupt([...fresh.map(spokenName), spoken(t.lessonComeUp)]);
  }, [names.join("\n")]);
}

export function spoken(text: string): Saying {
  return { text, language: language.peek() };
}

/** An English voice can't read 张伟, nor a Chinese one Amy well. */
function spokenName(text: string): Saying {
  const isChinese = scriptOf(text) === "eastern";
  return isChinese === language.peek().startsWith("zh")
    ? spoken(text)
    : { text, language: isChinese ? "zh" : "en" };
}

/** By zone. A word is spoken when its back is shown, since the sound of either side may be the answer. */
export function useMatched(
  lead: RoomSession,
  herald: Herald,
): ReadonlySignal<Record<number, Matched | undefined>> {
  // A signal, so that a move draws the words again and not the whole screen.
  const shown = useSignal<Record<number, Matched>>({});
  useLayoutEffect(() => {
    let heat = { number: 0, latest: new Map<number, Card>(), unspoken: new Map<string, Card>() };
    function tell(match: Match): void {
      const [round] = match.rounds;
      const listen = round.spec.setup.puzzle === "link" ? round.spec.setup.listen : null;
      for (const [key, card] of heat.unspoken) {
        if (isSought(match, card)) continue;
        heat.unspoken.delete(key);
        // In listening the voice belongs to the taps, and a matched word would be taken for one of them.
        if (!listen) herald.add(sayingsOf(card, handOn(round)!.languages));
      }
      shown.value = Object.fromEntries(
        [...heat.latest].map((
          [zone, card],
        ) => [zone, { card, kept: isSought(match, card) ? keptSide(card, handOn(round)!, listen) : null }]),
      );
    }
    const found = new Set<string>();
    return lead.news.subscribe(({ applied }) => {
      const { room } = lead.replica;
      if (!room?.match || applied.length === 0) return;
      const { match } = room;
      if (match.number !== heat.number) {
        heat = { number: match.number, latest: new Map(), unspoken: new Map() };
        found.clear();
      }
      for (const { event, effects } of applied) {
        if (event.is !== "played") continue;
        const hand = handOn(match.rounds[entrantOf(match, event.id)!.board]);
        for (const effect of effects) {
          if (effect.is !== "removed" || !hand) continue;
          const card = hand.cards[kindOf(effect.tiles[0]) - 1];
          heat.latest.set(memberOf(room, event.id)?.zone ?? 0, card);
          if (!found.has(cardKey(card))) heat.unspoken.set(cardKey(card), card);
          found.add(cardKey(card));
        }
      }
      tell(match);
    });
  }, []);
  return shown;
}
