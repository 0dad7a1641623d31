// Makes backups, by the hour, at quitting and for a download, and notes for the host when one fails.
import { join } from "node:path";
import type { BackupFailure, Progress } from "../../game/host/api.ts";
import { Queue } from "../../game/core/queue.ts";
import type { DataFolder } from "../host/data_folder.ts";
import { REAL_TIMERS, type Timers } from "../timers.ts";
import { type SharedPicture, sharedPicturesOf, writeBackup } from "./backup_file.ts";
import { listBackups, nextBackupName, surplusBackups } from "./backup_list.ts";
import { hasNewPictures, keepOnlyShared, sharePictures, wholePictures } from "./backup_pictures.ts";
import type { Database } from "./database.ts";
import { statOf } from "./database_files.ts";
import { saveStream } from "./file_streams.ts";
import { isCorruption } from "./sqlite_check.ts";

const INTERVAL = 60 * 60 * 1000;
const ALMOST_DONE = 0.99;

export class Backups {
  /** Of the automatic backup that is being made. The one before it tells how large it will be. */
  progress: Progress | null = null;
  /** Grows for as long as a backup gets on. */
  steps = 0;
  #writesSaved = 0;
  #isStopped = false;
  readonly #queue = new Queue();
  #cancelTimer: () => void;

  constructor(
    private readonly folder: DataFolder,
    private readonly database: Database,
    private readonly timers: Timers = REAL_TIMERS,
  ) {
    this.#cancelTimer = timers.after(INTERVAL, () => this.#tick());
    const age = Date.now() - (listBackups(folder)[0]?.date ?? -Infinity);
    if (age >= 0 && age < INTERVAL && !this.#isOwed) return;
    this.#inTurn(async () => database.health.isKeeping && !await database.isEmpty() && await this.#save());
  }

  /** One file that holds everything, for the host to take away. */
  download(): ReadableStream<Uint8Array> {
    const pictures = wholePictures(this.folder, (error) => this.#noteFailure(error, "pictures"));
    return writeBackup(this.#watched(pictures), this.#watched(this.database.snapshot()));
  }

  /** A deleted or moved folder is not made anew, since the old one could then not be put back. */
  async saveIfChanged(): Promise<void> {
    if (this.#isStopped) return;
    await this.#inTurn(async () => {
      if (!await this.#hasChanged()) return false;
      if (this.database.health.cause === "missing") throw new Error("The database is missing.");
      return await this.#save();
    });
  }

  /** Makes the last backup, however long that takes. If the folder is gone, this is all that will be left. */
  async stop(): Promise<void> {
    this.#stopTimer();
    const isSaved = await this.#inTurn(async () => await this.#hasChanged() && await this.#save());
    const { health } = this.database;
    if (isSaved && (health.cause === "missing" || health.isHeldUp())) {
      this.folder.remember({ rescued: listBackups(this.folder)[0]?.date });
    }
  }

  /** Resolves with whether the present data is in a backup. */
  stopForRestore(): Promise<boolean> {
    this.#stopTimer();
    return this.#inTurn(async () => this.database.health.hasFolderData && await this.#save(true));
  }

  /** The last backup that was begun has failed, or was cut short by the end of its program. */
  get #isOwed(): boolean {
    return !!(this.folder.settings.backupBegun || this.folder.settings.backupFailure);
  }

  #stopTimer(): void {
    this.#isStopped = true;
    this.#cancelTimer();
  }

  #tick(): void {
    this.#cancelTimer = this.timers.after(INTERVAL, () => this.#tick());
    this.saveIfChanged();
  }

  /** A database in memory may be a poor copy, and must not push good backups out. */
  async #hasChanged(): Promise<boolean> {
    const { health, writes } = this.database;
    if (!health.isOnDisk) return false;
    return writes > this.#writesSaved || !health.isKeeping || this.#isOwed ||
      await hasNewPictures(this.folder, await this.#picturesOf(listBackups(this.folder)[0]));
  }

  #inTurn(work: () => Promise<boolean>): Promise<boolean> {
    return this.#queue.run(work).catch((error) => {
      this.#noteFailure(error);
      return false;
    });
  }

  async *#watched<T>(items: AsyncIterable<T>): AsyncGenerator<T> {
    try {
      yield* items;
    } catch (error) {
      // A restore or quitting closes the database under a download.
      if (!this.#isStopped) this.#noteFailure(error);
      throw error;
    }
  }

  #noteFailure(
    error: unknown,
    cause: BackupFailure["cause"] = isCorruption(error) ? "damaged" : "other",
  ): void {
    this.folder.log(error);
    this.folder.remember({ backupFailure: { date: Date.now(), cause } });
  }

  async #save(beforeRestore = false): Promise<boolean> {
    const { folder } = this;
    if (!await folder.reclaim()) throw new Error("Another copy has taken over the data folder.");
    folder.remember({ backupBegun: true });
    this.progress = { done: null };
    try {
      const errors: unknown[] = [];
      const pictures = await sharePictures(folder, await this.#picturesOf(listBackups(folder)[0]), {
        report: (error) => errors.push(error),
        onChunk: () => this.steps++,
      });
      const { writes } = this.database;
      await this.#write(pictures, beforeRestore);
      this.#writesSaved = writes;
      folder.remember({ backupBegun: undefined, backupFailure: undefined });
      if (errors.length > 0) this.#noteFailure(errors[0], "pictures");
      await this.#prune().catch(folder.log);
      return true;
    } finally {
      this.progress = null;
    }
  }

  /** The file gets its name only once it is whole and on the disk. */
  async #write(pictures: SharedPicture[], beforeRestore: boolean): Promise<void> {
    const { backups } = this.folder;
    const [newest] = listBackups(this.folder);
    const expected = newest && statOf(join(backups, newest.name))?.size;
    const unfinished = join(backups, "unfinished");
    let written = 0;
    await Deno.mkdir(backups, { recursive: true });
    try {
      await saveStream(unfinished, writeBackup(pictures, this.database.snapshot()), ({ length }) => {
        this.steps++;
        written += length;
        this.progress = { done: expected ? Math.min(ALMOST_DONE, written / expected) : null };
      });
      await Deno.rename(unfinished, join(backups, nextBackupName(this.folder, beforeRestore)));
    } finally {
      await Deno.remove(unfinished).catch(() => {});
    }
  }

  async #prune(): Promise<void> {
    const { folder } = this;
    for (const { name } of surplusBackups(listBackups(folder))) await Deno.remove(join(folder.backups, name));
    const wanted: SharedPicture[][] = [];
    for (const backup of listBackups(folder)) wanted.push(await this.#picturesOf(backup));
    await keepOnlyShared(folder, wanted.flat());
  }

  /** A backup that can't be read has none. */
  async #picturesOf(backup?: { name: string }): Promise<SharedPicture[]> {
    return backup ? await sharedPicturesOf(join(this.folder.backups, backup.name)).catch(() => []) : [];
  }
}
