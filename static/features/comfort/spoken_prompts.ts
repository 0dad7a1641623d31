// Speaks a marked player's prompts as they come up, once for the page however many seats it has.
import { useLayoutEffect, useRef } from "preact/hooks";
import type { RoomState } from "../../../game/room/state.ts";
import { language } from "../../core/language.ts";
import { hasVoice, prepareSpeech, say } from "../../core/speech.ts";
import { preferences } from "../../core/storage/preferences.ts";
import { useIsBefore } from "../../ui/hooks.ts";
import { heldUntil, outcomeShow, type Show } from "../room/match/reveal.ts";
import type { InRoom } from "../room/session/presence.ts";
import { finaleShow, intervalShow } from "../series/standings/shows.ts";
import { promptsFor } from "./prompts.ts";

/** Milliseconds within which the seats of one page hear the same news. */
const SAME_MOMENT = 1500;

const justSaid = new Set<string>();

/** Draws nothing. Each seat of a page has one. */
export function SpokenPrompts({ presence: { session, room, me } }: InRoom): null {
  const match = me.needs ? room.match : null;
  const now = (): number => session.now();
  const isCounting = useIsBefore(now, match?.startsAt);
  const isHeld = useIsBefore(now, match?.verdict ? heldUntil(room, showOf(room)) : undefined);
  const isWanted = Boolean(me.needs) && preferences.value.effects && hasVoice(language.value);
  const prompts = isWanted ? promptsFor(room, me, { isCounting, isHeld }) : [];
  const before = useRef<string[]>([]);

  useLayoutEffect(() => void (isWanted && prepareSpeech()), [isWanted]);
  useLayoutEffect(() => {
    const keyed = prompts.map((text) => `${match!.number}/${text}`);
    speak(prompts.filter((_, index) => !before.current.includes(keyed[index])));
    before.current = keyed;
  }, [match?.number, prompts.join()]);
  return null;
}

function showOf(room: RoomState): Show {
  if (!room.series) return outcomeShow(room.match!);
  return room.series.phase === "champion" ? finaleShow(room) : intervalShow(room);
}

/** A prompt waits for the one before it, or "Go!" would cut the rule short. */
function speak(prompts: string[]): void {
  const fresh = prompts.filter((text) => !justSaid.has(text));
  for (const text of fresh) {
    justSaid.add(text);
    setTimeout(() => justSaid.delete(text), SAME_MOMENT);
  }
  say(fresh.map((text) => ({ text, language: language.peek() })), { waits: true });
}
