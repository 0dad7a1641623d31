// The rules of every puzzle and mode, and the keys.
import type { JSX } from "preact";
import { PUZZLE_NAMES, type PuzzleName } from "../../../game/puzzles.ts";
import { GAMES } from "../../../game/room/settings.ts";
import { descriptorOf } from "../../puzzles/mod.ts";
import { describeMode } from "./describe.ts";
import { t } from "../../core/language.ts";

/** The puzzle that is being played comes `first`, and before it a `note` on what is different here. */
export function HelpCards({ first, note }: { first?: PuzzleName; note?: string }): JSX.Element {
  const puzzles = [...new Set([...first ? [first] : [], ...PUZZLE_NAMES])];
  // A mode that several puzzles have is explained once, by the first of them.
  const modes = GAMES.filter((game) => game === GAMES.find(({ mode }) => mode === game.mode)).map(
    describeMode,
  );
  return (
    <>
      {note && <p class="note">{note}</p>}
      {puzzles.map((puzzle) => {
        const descriptor = descriptorOf({ puzzle });
        return (
          <section key={puzzle} class="card stack">
            <h2>{descriptor.name()}</h2>
            <descriptor.Help />
          </section>
        );
      })}
      <section class="card stack">
        <h2>{t.playTogether}</h2>
        <dl>{modes.map(({ name, rule }) => <Term key={name} term={name} text={rule} />)}</dl>
        {modes.map(({ name, Help }) => Help && <Help key={name} />)}
      </section>
      <section class="card stack">
        <h2>{t.keys}</h2>
        <dl class="key-list">
          {t.keyList.map(([keys, text]) => <Term key={keys} term={keys} text={text} />)}
        </dl>
      </section>
    </>
  );
}

function Term({ term, text }: { term: string; text: string }): JSX.Element {
  return (
    <>
      <dt>{term}</dt>
      <dd>{text}</dd>
    </>
  );
}
