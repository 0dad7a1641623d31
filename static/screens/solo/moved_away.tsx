// Stands in for a game that another tab has opened since.
import type { JSX } from "preact";
import { goToMenu } from "../../core/navigation/history.ts";
import { findSave, type Save } from "../../core/storage/saves.ts";
import { Button } from "../../ui/button.tsx";
import { Message } from "../../ui/page.tsx";
import type { Run } from "./run.ts";
import { t } from "./wording/mod.ts";

export function MovedAway({ run, onContinue }: { run: Run; onContinue(save: Save): void }): JSX.Element {
  const save = findSave(run.start.id);
  return (
    <Message title={t.gameMoved} text={save ? t.gameMovedHelp : t.gameEndedElsewhere}>
      {save && <Button look="primary" onClick={() => onContinue(save)}>{t.continueHere}</Button>}
      <Button look={save ? "plain" : "primary"} onClick={goToMenu}>{t.menu}</Button>
    </Message>
  );
}
