// What the host is told about the data: what has gone wrong with it, and how far a long job is.
import type { JSX } from "preact";
import type { Damage, HostStatus, Mended, Progress, RestoreState } from "../../../game/host/api.ts";
import { language, t } from "../../core/language.ts";
import { ask, post } from "../../core/net/api.ts";
import { Button } from "../../ui/button.tsx";

/** `onChange` has the status fetched again. */
export function DataNotices({ status, onChange }: { status: HostStatus; onChange(): void }): JSX.Element {
  const { problem, cause, isWaiting, damage, mended, rescued, backupFailure, backingUp, restore } = status;
  const dismiss = (): void => void ask("host/damage", { method: "DELETE" }).then(onChange);
  const retry = (): void => void post("host/backup").then(onChange);
  // While the database is being exchanged, its state says nothing.
  if (restore && restore.step !== "over") {
    return (
      <div class="card">
        <RestoreProgress state={restore} />
      </div>
    );
  }
  return (
    <>
      {problem && problem !== "damaged" && (
        <p class="problem" role="alert">
          {t.storeProblems[cause ?? problem]} {isWaiting && t.resultsWaiting}
        </p>
      )}
      {(damage || mended || rescued !== null) && (
        <div class="problem damage" role="alert">
          {damage && <p>{describeDamage(damage)}</p>}
          {mended && <p>{describeMended(mended)}</p>}
          {rescued !== null && <p>{t.rescuedNotice(formatMoment(rescued))}</p>}
          <Button onClick={dismiss}>{t.dismissDamage}</Button>
        </div>
      )}
      {backupFailure && (
        <div class="problem damage" role="alert">
          <p>{t.backupFailures[backupFailure.cause](formatMoment(backupFailure.date))}</p>
          <Button disabled={!!backingUp} onClick={retry}>{backingUp ? t.backingUp : t.backUpAgain}</Button>
        </div>
      )}
      {!!restore?.missingPictures && !restore.refused && (
        <p class="problem" role="alert">{t.missingPictures(restore.missingPictures)}</p>
      )}
    </>
  );
}

/** Without a state, the host has yet to say that it has begun. */
export function RestoreProgress(
  { state }: { state: Exclude<RestoreState, { step: "over" }> | null },
): JSX.Element {
  return (
    <ProgressBar label={state ? t.restoreSteps[state.step] : t.restoringBackup} done={state?.done ?? null} />
  );
}

export function ProgressBar({ label, done }: { label: string } & Progress): JSX.Element {
  return (
    <div class="job-progress">
      <p role="status">{label}</p>
      {done === null
        ? <progress key="unknown" aria-label={label} />
        : <progress key="known" aria-label={label} value={done} />}
    </div>
  );
}

export function formatMoment(date: number): string {
  return new Date(date).toLocaleString(language.value, { dateStyle: "medium", timeStyle: "short" });
}

function describeDamage({ date, backup, rescued, file }: Damage): string {
  const outcome = t.damageOutcome(backup === null ? null : formatMoment(backup), rescued);
  return t.damageNotice(formatMoment(date), outcome, file);
}

function describeMended({ date, restored, lost, backup, file }: Mended): string {
  const fromBackup = backup === null ? "" : t.mendedFromBackup(restored, formatMoment(backup));
  return t.mendedNotice(formatMoment(date), fromBackup + (lost > 0 ? t.mendedLost(lost) : ""), file);
}
