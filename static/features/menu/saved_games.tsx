// The start screen's way back into saved games: one at a tap, and the others in a list.
import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { LIMITS } from "../../../game/core/limits.ts";
import { isUnderWay, isWaitingWin, type Save } from "../../../game/solo/saves.ts";
import { formatClock } from "../../core/format.ts";
import { go } from "../../core/navigation/history.ts";
import { parseRoute, type SoloRoute } from "../../core/navigation/routes.ts";
import { currentSlot } from "../../core/storage/players.ts";
import { dropSaves, olderSaves, putSave, saves, savesHere } from "../../core/storage/saves.ts";
import { Button, IconButton } from "../../ui/button.tsx";
import { Confirm, Dialog } from "../../ui/dialog.tsx";
import { ContinueRun } from "../arcade/continue_run.tsx";
import { latestRun } from "../arcade/stored_runs.ts";
import { titleOf } from "../../way_list.tsx";
import { t } from "../../core/language.ts";

export function SavedGames(): JSX.Element | null {
  const [isListed, setListed] = useState(false);
  const begun = savesHere().filter(isUnderWay);
  const wins = useMemo(() => begun.filter(isWaitingWin), [saves.value]);
  const entries = begun.map((save) => <Continue key={save.id} save={save} isWon={wins.includes(save)} />);
  const run = latestRun();
  if (run && run.score > 0) {
    const newer = begun.filter(({ savedAt = 0 }) => savedAt > run.at).length;
    entries.splice(newer, 0, <ContinueRun key="arcade" run={run} />);
  }
  if (entries.length === 0) return null;
  return (
    <>
      <div class="saved-games">
        {entries.find(({ key }) => key === wins[0]?.id) ?? entries[0]}
        {entries.length > 1 && (
          <IconButton
            icon="copy"
            label={t.savedGamesN(entries.length)}
            onClick={() => setListed(true)}
          />
        )}
        {isListed && (
          <Dialog title={t.savedGamesN(entries.length)} onClose={() => setListed(false)}>
            {entries}
          </Dialog>
        )}
      </div>
      {begun.length > LIMITS.manySaves && <TidyUp />}
    </>
  );
}

function TidyUp(): JSX.Element | null {
  const [asked, setAsked] = useState<string[] | null>(null);
  const older = useMemo(() => olderSaves(savesHere()).map(({ id }) => id), [saves.value]);
  function tidy(): void {
    // One that has been played in another tab since the question is no longer old.
    dropSaves(asked!.filter((id) => older.includes(id)), currentSlot.peek());
    setAsked(null);
  }
  return older.length === 0 ? null : (
    <>
      <Button look="quiet" onClick={() => setAsked(older)}>{t.tidySaves}</Button>
      {asked && (
        <Confirm
          title={t.tidySaves}
          text={t.tidySavesHelp(asked.length, LIMITS.latestSaves)}
          action={t.tidySavesNow}
          onConfirm={tidy}
          onClose={() => setAsked(null)}
        />
      )}
    </>
  );
}

function Continue({ save, isWon }: { save: Save; isWon: boolean }): JSX.Element {
  const route = parseRoute(save.hash) as SoloRoute;
  const detail = `${titleOf(route, save.replay.spec)} · ${formatClock(Math.floor(save.time / 1000))}`;
  function open(): void {
    // An address opens the latest of its saves.
    putSave(save, currentSlot.peek());
    go(route, "return");
  }
  return (
    <Button icon={isWon ? "trophy" : "clock"} detail={detail} onClick={open}>
      {isWon ? t.saveRecord : t.continueGame}
    </Button>
  );
}
