// The screen of every way of playing alone: it opens the saved game or a new deal, and then board after board.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Save } from "../../../game/solo/saves.ts";
import { type Arrival, goToMenu, replaceWith } from "../../core/navigation/history.ts";
import { newSecret } from "../../core/storage/identity.ts";
import { preferences } from "../../core/storage/preferences.ts";
import { Button } from "../../ui/button.tsx";
import { useResource } from "../../ui/hooks.ts";
import { Message } from "../../ui/page.tsx";
import { Run } from "./run.ts";
import { SoloPlay } from "./solo_play.tsx";
import type { Keeper, Way } from "./way.ts";
import { t } from "../../core/language.ts";

type Opening = { start: Save; resumed?: boolean; teaches?: boolean };

export function SoloScreen({ way, by }: { way: Way; by: Arrival }): JSX.Element | null {
  const deal = (): Save => way.deal(crypto.getRandomValues(new Uint32Array(1))[0]);
  const [opening, open] = useState((): Opening => {
    const saved = way.saved(by);
    const teaches = by === "tap" && !preferences.value.taught && !way.row;
    return { start: saved ?? deal(), resumed: saved !== undefined, teaches };
  });
  const [otherScreen, showOther] = useState<JSX.Element | null>(null);
  const run = useResource(() => new Run(way, opening.start, opening.resumed ?? false), opening);
  if (!run) return null;

  const { keeper } = run;
  if (keeper.isTaken) {
    return <MovedAway keeper={keeper} onContinue={() => open({ start: keeper.load(), resumed: true })} />;
  }

  const begin = (start: Save): void => {
    // The boards of a row that is kept as a whole share one save.
    if (start.id !== run.start.id) keeper.close();
    open({ start });
  };
  const newGame = (): void => {
    const elsewhere = way.newGame?.(run);
    if (elsewhere) replaceWith(elsewhere);
    else begin(deal());
  };
  return otherScreen ?? (
    <SoloPlay
      run={run}
      teaches={opening.teaches ?? false}
      onRestart={() => begin(restartOf(way.restartFrom?.(run) ?? run.start))}
      onNewGame={newGame}
      onNext={begin}
      onShow={showOther}
    />
  );
}

/** The same deal from its beginning. */
function restartOf(start: Save): Save {
  return {
    ...start,
    id: newSecret(),
    replay: { ...start.replay, log: [] },
    time: 0,
    attempt: "again",
    blocked: undefined,
  };
}

/** Stands in for a game that another tab has opened since, and may have ended. */
function MovedAway({ keeper, onContinue }: { keeper: Keeper; onContinue(): void }): JSX.Element {
  const { takenTitle, isSaved } = keeper;
  return (
    <Message title={takenTitle} text={isSaved ? t.gameMovedHelp : t.gameEndedElsewhere}>
      {isSaved && <Button look="primary" onClick={onContinue}>{t.continueHere}</Button>}
      <Button look={isSaved ? "plain" : "primary"} onClick={goToMenu}>{t.menu}</Button>
    </Message>
  );
}
