// The start screen's way back into saved games: one at a tap, and the others in a list.
import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { formatClock } from "../../core/format.ts";
import { go } from "../../core/navigation/history.ts";
import { parseRoute, type SoloRoute } from "../../core/navigation/routes.ts";
import { isUnderWay, isWaitingWin, putSave, type Save, saves } from "../../core/storage/saves.ts";
import { Button, IconButton } from "../../ui/button.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { titleOf } from "../ways/mod.tsx";
import { t } from "./wording/mod.ts";

export function SavedGames(): JSX.Element | null {
  const [isListed, setListed] = useState(false);
  const begun = saves.value.filter(isUnderWay);
  const wins = useMemo(() => begun.filter(isWaitingWin), [saves.value]);
  if (begun.length === 0) return null;
  const entry = (save: Save): JSX.Element => (
    <Continue key={save.id} save={save} isWon={wins.includes(save)} />
  );
  return (
    <div class="saved-games">
      {entry(wins[0] ?? begun[0])}
      {begun.length > 1 && (
        <IconButton
          icon="copy"
          label={t.savedGamesN(begun.length)}
          onClick={() => setListed(true)}
        />
      )}
      {isListed && (
        <Dialog title={t.savedGamesN(begun.length)} onClose={() => setListed(false)}>
          {begun.map(entry)}
        </Dialog>
      )}
    </div>
  );
}

function Continue({ save, isWon }: { save: Save; isWon: boolean }): JSX.Element {
  const route = parseRoute(save.hash) as SoloRoute;
  const detail = `${titleOf(route, save.replay.spec)} · ${formatClock(Math.floor(save.time / 1000))}`;
  function open(): void {
    // An address opens the latest of its saves.
    putSave(save);
    go(route, "return");
  }
  return (
    <Button icon={isWon ? "trophy" : "clock"} detail={detail} onClick={open}>
      {isWon ? t.saveRecord : t.continueGame}
    </Button>
  );
}
