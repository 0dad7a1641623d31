// Notices that the address at which others join is no longer the one that they scanned, also across a restart.
import type { DataFolder } from "./data_folder.ts";

/** Long enough for a class to scan again. */
const NOTICE_TIME = 10 * 60_000;

export class AddressWatch {
  #move: { from: string; at: number } | null = null;

  constructor(private readonly folder: DataFolder, private readonly now: () => number) {}

  /** The address before `origin`, for a while after a change. A time without any network is no change. */
  movedFrom(origin: string | null): string | undefined {
    const last = this.folder.settings.origin;
    if (origin && origin !== last) {
      this.folder.remember({ origin });
      if (last) this.#move = { from: last, at: this.now() };
    }
    return this.#move && this.now() - this.#move.at < NOTICE_TIME ? this.#move.from : undefined;
  }
}
