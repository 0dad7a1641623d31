// The automatic backups in the data folder: when they are made, and which of them are kept.
import { join } from "node:path";
import type { BackupSummary } from "../../game/host/api.ts";
import { LIMITS } from "../../game/core/limits.ts";
import { Queue } from "../../game/core/queue.ts";
import type { DataFolder } from "../host/data_folder.ts";
import { REAL_TIMERS, type Timers } from "../timers.ts";
import { writeBackup } from "./backup_file.ts";
import type { Database } from "./database.ts";

const INTERVAL = 60 * 60 * 1000;
/** A backup that takes longer is given up, so that quitting stays quick. */
const TIME_AT_QUIT = 3000;
const NAME = /^(\d{4}-\d\d-\d\d)T(\d\d)-(\d\d)-([\d.]{6})Z(-before-restore)?\.backup$/;

/** Newest first. */
export function listBackups(folder: DataFolder): BackupSummary[] {
  try {
    return [...Deno.readDirSync(folder.backups)].flatMap(({ name }) => {
      const [, day, hour, minute, second, suffix] = NAME.exec(name) ?? [];
      const date = Date.parse(`${day}T${hour}:${minute}:${second}Z`);
      return date ? [{ name, date, beforeRestore: !!suffix }] : [];
    }).sort((a, b) => b.date - a.date);
  } catch {
    return [];
  }
}

/** The newest few of each kind stay, and so does the last one of each of the latest days. */
export function surplusBackups(all: BackupSummary[]): BackupSummary[] {
  const newest = (beforeRestore: boolean): BackupSummary[] =>
    all.filter((backup) => backup.beforeRestore === beforeRestore).slice(0, LIMITS.latestBackupsKept);
  const day = (backup?: BackupSummary): string => new Date(backup?.date ?? 0).toDateString();
  const daily = all.filter((backup, i) => day(backup) !== day(all[i - 1])).slice(0, LIMITS.dailyBackupsKept);
  const kept = new Set([...newest(false), ...newest(true), ...daily]);
  return all.filter((backup) => !kept.has(backup));
}

export class AutomaticBackups {
  #writesSaved = 0;
  readonly #queue = new Queue();
  #cancelTimer: () => void;
  readonly #giveUp = new AbortController();

  constructor(
    private readonly folder: DataFolder,
    private readonly database: Database,
    private readonly timers: Timers = REAL_TIMERS,
  ) {
    this.#cancelTimer = timers.after(INTERVAL, () => this.#tick());
    if (Date.now() - (listBackups(folder)[0]?.date ?? 0) < INTERVAL) return;
    this.#inTurn(async () => database.health.isKeeping && !await database.isEmpty() && await this.#save(""));
  }

  async stop(): Promise<void> {
    this.#cancelTimer();
    const cancel = this.timers.after(TIME_AT_QUIT, () => this.#giveUp.abort());
    await this.#saveIfChanged();
    cancel();
  }

  /** Like `stop`, but takes as long as it needs. Resolves with whether the backup was made. */
  stopForRestore(): Promise<boolean> {
    this.#cancelTimer();
    return this.#inTurn(async () =>
      this.database.health.hasFolderData && await this.#save("-before-restore")
    );
  }

  #tick(): void {
    this.#cancelTimer = this.timers.after(INTERVAL, () => this.#tick());
    this.#saveIfChanged();
  }

  #saveIfChanged(): Promise<boolean> {
    const { database } = this;
    return this.#inTurn(async () =>
      database.health.isKeeping && database.writes > this.#writesSaved && await this.#save("")
    );
  }

  #inTurn(work: () => Promise<boolean>): Promise<boolean> {
    return this.#queue.run(work).catch((error) => {
      this.folder.log(error);
      return false;
    });
  }

  /** The file gets its name only once it is whole and on the disk. */
  async #save(suffix: string): Promise<boolean> {
    const { backups } = this.folder;
    const { writes } = this.database;
    const unfinished = join(backups, "unfinished");
    await Deno.mkdir(backups, { recursive: true });
    try {
      await saveStream(unfinished, writeBackup(this.database.snapshot()), this.#giveUp.signal);
      await Deno.rename(
        unfinished,
        join(backups, `${new Date().toISOString().replaceAll(":", "-")}${suffix}.backup`),
      );
    } finally {
      await Deno.remove(unfinished).catch(() => {});
    }
    this.#writesSaved = writes;
    for (const { name } of surplusBackups(listBackups(this.folder))) await Deno.remove(join(backups, name));
    return true;
  }
}

export async function saveStream(
  path: string,
  stream: ReadableStream<Uint8Array>,
  signal?: AbortSignal,
): Promise<void> {
  const file = await Deno.open(path, { write: true, create: true, truncate: true });
  try {
    for await (const chunk of stream) {
      signal?.throwIfAborted();
      for (let written = 0; written < chunk.length;) written += await file.write(chunk.subarray(written));
    }
    await file.sync();
  } finally {
    file.close();
  }
}
