// The player's best combo and accuracy in a match. A room keeps no log, so they are of what this page has seen.
import { type Signal, useSignal } from "@preact/signals";
import { createContext, type JSX } from "preact";
import { useContext, useLayoutEffect } from "preact/hooks";
import type { Game } from "../../board/game.ts";
import { NO_TALLY, type Tally, tallyAfter } from "../../board/tally.ts";
import { TallyLine } from "../play/tally_line.tsx";

/** Given by a player's own board to what lies over it. A spectator has none. */
export const OwnTally = createContext<Signal<Tally> | null>(null);

export function useTally(game: Game): { tally: Signal<Tally>; onBlocked(): void } {
  const tally = useSignal(NO_TALLY);
  useLayoutEffect(
    () => game.subscribe(({ effects, by }) => void (by || (tally.value = tallyAfter(tally.peek(), effects)))),
    [game],
  );
  return { tally, onBlocked: () => tally.value = { ...tally.peek(), wrong: tally.peek().wrong + 1 } };
}

export function OwnTallyLine(): JSX.Element | null {
  const tally = useContext(OwnTally);
  return tally && <TallyLine tally={tally.value} />;
}
