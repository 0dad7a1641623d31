// Whether what is written to the database is really being kept, and if not, why.
import type { StoreProblem, UnwritableCause } from "../../game/host/api.ts";
import type { DataFolder } from "../host/data_folder.ts";
import { within } from "../timers.ts";
import { identityOf } from "./database_files.ts";

/** Why a database lives in memory and not in the folder. */
export type Fallback = "newer" | "unwritable" | Exclude<UnwritableCause, "missing">;

/** KV waits for another program's lock without end, so a write that takes this long counts as failed. */
export const WRITE_TIME = 5000;

export class Health {
  /** A nearly full disk may still take small writes, so only another record shows that records are kept again. */
  recordFailed = false;
  #writeFailed = false;
  #overdueWrites = 0;
  readonly #identity: string;

  /** `isHeldUp` says whether changes are waiting in memory because they couldn't be written. */
  constructor(
    private readonly folder: DataFolder,
    private readonly fallback: Fallback | null,
    readonly isHeldUp: () => boolean,
  ) {
    this.#identity = identityOf(folder.database);
  }

  /** Whether writes go to a file at all. If not, they succeed but last only for this run. */
  get isOnDisk(): boolean {
    return this.fallback === null;
  }

  /** Whether the database holds what the folder held, if only as a copy in memory. */
  get hasFolderData(): boolean {
    return this.fallback !== "newer" && this.fallback !== "unreadable";
  }

  get isKeeping(): boolean {
    return this.problem === null;
  }

  get problem(): Exclude<StoreProblem, "damaged"> | null {
    if (this.fallback === "newer") return "newer";
    const hasFailed = this.#writeFailed || this.recordFailed || this.isHeldUp();
    return this.fallback || this.cause || hasFailed ? "unwritable" : null;
  }

  /** Why nothing is kept, where it is more than a folder that can't be written to. */
  get cause(): UnwritableCause | null {
    if (this.fallback) {
      return this.fallback === "locked" || this.fallback === "unreadable" ? this.fallback : null;
    }
    if (identityOf(this.folder.database) !== this.#identity) return "missing";
    return this.#overdueWrites > 0 ? "locked" : null;
  }

  /** Makes a write and learns from its outcome. Returns false if it failed, and never throws. */
  async attempt(write: () => Promise<void>): Promise<boolean> {
    try {
      this.#expectInReach();
      await this.#expectInTime(write());
      this.#expectInReach();
      this.#writeFailed = false;
      return true;
    } catch (error) {
      if (!this.#writeFailed) this.folder.log(error);
      this.#writeFailed = true;
      return false;
    }
  }

  #expectInReach(): void {
    const cause = this.isOnDisk && this.cause;
    if (cause) throw new Error(`The database is ${cause}.`);
  }

  async #expectInTime(write: Promise<void>): Promise<void> {
    if (await within(WRITE_TIME, write) !== null) return;
    this.#overdueWrites++;
    write.catch(() => {}).finally(() => this.#overdueWrites--);
    throw new Error("The database is locked.");
  }
}
