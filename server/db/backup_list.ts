// The automatic backups in the data folder: their names, their order, and which of them are kept.
//
// The PC's clock may be wrong, so a name begins with a running number, and that alone says which is newer.
import type { BackupSummary } from "../../game/host/api.ts";
import { SERVER_LIMITS } from "../limits.ts";
import type { DataFolder } from "../host/data_folder.ts";

const NAME = /^(?:\d{1,15}_)?(\d{4}-\d\d-\d\d)T(\d\d)-(\d\d)-([\d.]{6})Z(-before-restore)?\.backup$/;
const DIGITS = 6;

/** The last one made is first. Those of earlier releases have no number, and follow by date. */
export function listBackups(folder: DataFolder): BackupSummary[] {
  try {
    return [...Deno.readDirSync(folder.backups)].flatMap(({ name }) => {
      const [, day, hour, minute, second, suffix] = NAME.exec(name) ?? [];
      const date = Date.parse(`${day}T${hour}:${minute}:${second}Z`);
      return Number.isNaN(date) ? [] : [{ name, date, beforeRestore: !!suffix }];
    }).sort((a, b) => numberOf(b) - numberOf(a) || b.date - a.date);
  } catch {
    return [];
  }
}

export function nextBackupName(folder: DataFolder, beforeRestore: boolean): string {
  const number = String(numberOf(listBackups(folder)[0]) + 1).padStart(DIGITS, "0");
  const date = new Date(Date.now()).toISOString().replaceAll(":", "-");
  return `${number}_${date}${beforeRestore ? "-before-restore" : ""}.backup`;
}

/** The newest few of each kind stay, and so does the last one of each of the latest days. */
export function surplusBackups(all: BackupSummary[]): BackupSummary[] {
  const newest = (beforeRestore: boolean): BackupSummary[] =>
    all.filter((backup) => backup.beforeRestore === beforeRestore).slice(0, SERVER_LIMITS.latestBackupsKept);
  const days = all.map(({ date }) => new Date(date).toDateString());
  const daily = all.filter((_, i) => days.indexOf(days[i]) === i).slice(0, SERVER_LIMITS.dailyBackupsKept);
  const kept = new Set([...newest(false), ...newest(true), ...daily]);
  return all.filter((backup) => !kept.has(backup));
}

function numberOf(backup?: BackupSummary): number {
  return Number(/^(\d+)_/.exec(backup?.name ?? "")?.[1] ?? 0);
}
