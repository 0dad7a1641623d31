// Teaches each special tile beside the first board on which a player meets it, and rings it on that board.
import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import * as v from "valibot";
import type { LinkPosition } from "../../../game/link/position.ts";
import { paysTime } from "../../../game/link/special/timers.ts";
import { readTerms } from "../../../game/core/terms.ts";
import type { Game } from "../../board/game.ts";
import { Stored } from "../../core/storage/stored.ts";
import { Button } from "../../ui/button.tsx";
import { announce } from "../../ui/notices.tsx";
import { SpecialIcon } from "./special_icon.tsx";
import { ruleOf, type Special, specialOf, SPECIALS } from "./specials.ts";
import { t } from "../../core/language.ts";

const met = new Stored("specials-met", v.array(v.string()), []);
/** A tip that isn't answered makes way for the next after so many pairs. */
const PAIRS_PER_TIP = 3;
/** A small phone, either way up, has room for a tip and so many cells of 30 px. */
const LONGEST_BESIDE_TIP = 12;

/** Locks are taught with their keys. */
function specialsOn(position: LinkPosition): Special[] {
  const present = new Set(position.board.cells.map((cell) => specialOf(position, cell)));
  return SPECIALS.filter((special) => present.has(special) && special !== "locks");
}

/** The last tip stays to the end of the round, since the board would move under a finger if it went. */
export function Tips({ game }: { game: Game<"link"> }): JSX.Element | null {
  const { position } = game.round;
  const news = useMemo(() => specialsOn(position).filter((special) => !met.value.includes(special)), [game]);
  const [since, setSince] = useState(position.left);
  const unmet = news.find((special) => !met.value.includes(special));
  const special = unmet ?? news[news.length - 1];
  const rule = special && ruleOf(special, paysTime(position, readTerms(game.round.spec.terms)));

  function next(): void {
    if (unmet) met.set([...met.value, unmet]);
    setSince(position.left);
  }
  useLayoutEffect(() => setSince(position.left), [game]);
  useLayoutEffect(() => {
    if (since - position.left >= 2 * PAIRS_PER_TIP || position.left === 0) next();
  }, [position.left]);
  useLayoutEffect(() => unmet && announce(`${t.specialNames[unmet]} · ${rule}`), [unmet]);

  if (!special) return null;
  const isLong = Math.max(position.board.rows, position.board.cols) > LONGEST_BESIDE_TIP;
  return (
    <div class={isLong ? "tip long-board" : "tip"} data-teaches={unmet}>
      <SpecialIcon key={special} special={special} />
      <p>
        <b>{t.specialNames[special]}</b> {rule}
      </p>
      <Button disabled={!unmet} onClick={next}>{t.tipUnderstood}</Button>
    </div>
  );
}
