// The host's care of the data: what has gone wrong with it, backing it up, and restoring it.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Damage, HostStatus, RestoreRefusal } from "../../../game/host/api.ts";
import { LIMITS } from "../../../game/core/limits.ts";
import type { Refusal } from "../../../game/core/puzzle.ts";
import { language, t } from "../../core/language.ts";
import { ask, type Failure, request } from "../../core/net/api.ts";
import { Button } from "../../ui/button.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { FileButton } from "../../ui/file_button.tsx";
import { toast } from "../../ui/notices.tsx";
import { saveFile } from "../../ui/save_file.ts";

/** `onChange` has the status fetched again. */
type Props = { status: HostStatus; onChange(): void };
/** A file of the host's, or the name of an automatic backup. */
type Source = { label: string; backup: File | string };

/** A full database takes a minute or so. */
const RESTORE_PATIENCE = 15 * 60_000;

export function DataNotices({ status: { problem, cause, isWaiting, damage }, onChange }: Props): JSX.Element {
  const dismiss = (): void => void ask("host/damage", { method: "DELETE" }).then(onChange);
  return (
    <>
      {problem && problem !== "damaged" && (
        <p class="problem" role="alert">
          {t.storeProblems[cause ?? problem]} {isWaiting && t.resultsWaiting}
        </p>
      )}
      {damage && (
        <div class="problem damage" role="alert">
          <p>{describe(damage)}</p>
          <Button onClick={dismiss}>{t.dismissDamage}</Button>
        </div>
      )}
    </>
  );
}

export function Backups({ status: { backups, canBackUp }, onChange }: Props): JSX.Element {
  const [restoring, setRestoring] = useState(false);
  const [saving, setSaving] = useState(false);
  function download(): void {
    setSaving(true);
    saveBackup().catch(() => toast(t.backupFailed)).finally(() => setSaving(false));
  }
  return (
    <section class="card stack" aria-label={t.backupsTitle}>
      <p>{t.backupsHelp} {backups.length > 0 && t.lastAutomaticBackup(formatMoment(backups[0].date))}</p>
      <div class="actions">
        <Button icon="download" disabled={!canBackUp || saving} onClick={download}>{t.backUp}</Button>
        <Button icon="undo" onClick={() => setRestoring(true)}>{t.restoreBackup}</Button>
      </div>
      {restoring && <RestoreDialog backups={backups} onClose={() => (setRestoring(false), onChange())} />}
    </section>
  );
}

function RestoreDialog(
  { backups, onClose }: Pick<HostStatus, "backups"> & { onClose(): void },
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
            <p role="status">{working ? t.restoringBackup : t.restoreWarning}</p>
            <div class="actions">
              <Button disabled={working} onClick={() => setSource(null)}>{t.cancel}</Button>
              <Button look="primary" disabled={working} onClick={() => confirm(source)}>
                {t.restoreBackup}
              </Button>
            </div>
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
  if (isFile && backup.size > LIMITS.backupFile) return t.restoreRefusals["too-large"];
  const answer: { restored: true } | Refusal<RestoreRefusal> | Failure = await ask<{ restored: true }>(
    isFile ? "host/restore" : `host/restore/${backup}`,
    { method: "POST", body: isFile ? backup : null },
    RESTORE_PATIENCE,
  );
  return "refused" in answer ? { ...t.refusals, ...t.restoreRefusals }[answer.refused] : null;
}

function describe({ date, backup, rescued, file }: Damage): string {
  const outcome = t.damageOutcome(backup === null ? null : formatMoment(backup), rescued);
  return t.damageNotice(formatMoment(date), outcome, file);
}

function formatMoment(date: number): string {
  return new Date(date).toLocaleString(language.value, { dateStyle: "medium", timeStyle: "short" });
}
