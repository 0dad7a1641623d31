// The host's care of the data: backing it up and restoring it.
import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { HostStatus, RestoreRefusal } from "../../../game/host/api.ts";
import type { Refusal } from "../../../game/core/puzzle.ts";
import { t } from "../../core/language.ts";
import { ask, type Failure, request } from "../../core/net/api.ts";
import { Button } from "../../ui/button.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { FileButton } from "../../ui/file_button.tsx";
import { toast } from "../../ui/notices.tsx";
import { saveFile } from "../../ui/save_file.ts";
import { formatMoment, RestoreProgress } from "./data_notices.tsx";

/** `onChange` has the status fetched again. */
type Props = { status: HostStatus; onChange(): void };
/** A file of the host's, or the name of an automatic backup. */
type Source = { label: string; backup: File | string };

/** Gigabytes of pictures may have to cross a slow network. */
const RESTORE_PATIENCE = 6 * 60 * 60_000;

export function Backups({ status, onChange }: Props): JSX.Element {
  const { backups, canBackUp, backingUp, restore } = status;
  const isBusy = !!restore && restore.step !== "over";
  const [restoring, setRestoring] = useState(false);
  const [saving, setSaving] = useState(false);
  // A tab that was opened or reloaded during a restore has no answer to wait for.
  const isOnlooker = useRef(false);
  useEffect(() => {
    if (isOnlooker.current && restore?.step === "over") toast(outcomeOf(restore.refused));
    isOnlooker.current = isBusy && !restoring;
  }, [isBusy]);
  function download(): void {
    setSaving(true);
    saveBackup().catch(() => toast(t.backupFailed)).finally(() => (setSaving(false), onChange()));
  }
  return (
    <section class="card stack" aria-label={t.backupsTitle}>
      <p>{t.backupsHelp} {backups.length > 0 && t.lastAutomaticBackup(formatMoment(backups[0].date))}</p>
      {(saving || backingUp) && !isBusy && <p role="status">{t.backingUp}</p>}
      <div class="actions">
        <Button icon="download" disabled={!canBackUp || saving || isBusy} onClick={download}>
          {t.backUp}
        </Button>
        <Button icon="undo" disabled={isBusy} onClick={() => setRestoring(true)}>{t.restoreBackup}</Button>
      </div>
      {restoring && <RestoreDialog status={status} onClose={() => (setRestoring(false), onChange())} />}
    </section>
  );
}

function RestoreDialog(
  { status: { backups, restore: state }, onClose }: { status: HostStatus; onClose(): void },
): JSX.Element {
  const [source, setSource] = useState<Source | null>(null);
  const [failure, setFailure] = useState<string | null>(null);
  const [working, setWorking] = useState(false);

  async function confirm({ backup }: Source): Promise<void> {
    setWorking(true);
    const refusal = await restore(backup);
    // A toast too, since the dialog may have been closed meanwhile.
    toast(refusal ?? t.backupRestored);
    if (!refusal) return onClose();
    setWorking(false);
    setSource(null);
    setFailure(refusal);
  }

  return (
    <Dialog title={t.restoreBackup} onClose={onClose}>
      {source
        ? (
          <>
            <p>
              <b class="backup-name">{source.label}</b>
            </p>
            {working ? <RestoreProgress state={state && state.step !== "over" ? state : null} /> : (
              <>
                <p>{t.restoreWarning}</p>
                <div class="actions">
                  <Button onClick={() => setSource(null)}>{t.cancel}</Button>
                  <Button look="primary" onClick={() => confirm(source)}>{t.restoreBackup}</Button>
                </div>
              </>
            )}
          </>
        )
        : (
          <>
            {failure && <p class="problem" role="alert">{failure}</p>}
            <SourceList backups={backups} onPick={(picked) => (setSource(picked), setFailure(null))} />
          </>
        )}
    </Dialog>
  );
}

function SourceList(
  { backups, onPick }: Pick<HostStatus, "backups"> & { onPick(source: Source): void },
): JSX.Element {
  return (
    <>
      <FileButton onFiles={([file]) => onPick({ label: file.name, backup: file })}>
        {t.chooseBackupFile}
      </FileButton>
      {backups.length > 0 && <p>{t.automaticBackups}</p>}
      {backups.map(({ name, date, beforeRestore }) => (
        <Button
          key={name}
          detail={beforeRestore ? t.beforeRestore : undefined}
          onClick={() => onPick({ label: formatMoment(date), backup: name })}
        >
          {formatMoment(date)}
        </Button>
      ))}
    </>
  );
}

/** A plain link can't carry the key, so the page fetches the file. One that breaks off is not saved. */
async function saveBackup(): Promise<void> {
  const response = await request("host/backup");
  const name = /filename="(.+)"/.exec(response.headers.get("content-disposition") ?? "")?.[1];
  if (!response.ok || !name) throw new Error("The host refused.");
  saveFile(await response.blob(), name);
}

/** Resolves with what went wrong, in the host's words, or null. */
async function restore(backup: File | string): Promise<string | null> {
  const isFile = typeof backup !== "string";
  const answer: { restored: true } | Refusal<RestoreRefusal> | Failure = await ask<{ restored: true }>(
    isFile ? "host/restore" : `host/restore/${backup}`,
    { method: "POST", body: isFile ? backup : null },
    RESTORE_PATIENCE,
  );
  return "refused" in answer ? outcomeOf(answer.refused) : null;
}

function outcomeOf(refused: RestoreRefusal | Failure["refused"] | null): string {
  return refused ? { ...t.refusals, ...t.restoreRefusals }[refused] : t.backupRestored;
}
