// Holds each day's table to the try that a player began first, in whatever order their tries reach the host.
import { dailyTable, dayOfTable } from "../../game/core/day.ts";
import { precedes, type Tries, type Try } from "../../game/daily/tries.ts";
import type { Database } from "../db/database.ts";
import { idsOwnedBy, type OwnedEntry, readEntries, tryOf } from "./entries.ts";
import { FirstTries } from "./first_tries.ts";

/** What the host knows of one player's day. `hasRemoved`: the host has taken a record of theirs off its table. */
type PlayersDay = { tries: Try[]; records: OwnedEntry[]; hasRemoved: boolean };

/** The record store makes every call, one at a time. A player is given as all their secrets. */
export class DailyRanking {
  readonly #firstTries: FirstTries;

  /** `displace` takes a record off its table. Here as there, false means that the database failed. */
  constructor(
    private readonly database: Database,
    private readonly displace: (record: OwnedEntry) => Promise<boolean>,
  ) {
    this.#firstTries = new FirstTries(database);
  }

  /** Null if the run may enter. Otherwise whether it was a later try, and the player's record that is on the table. */
  async objection(
    day: string,
    secrets: string[],
    run: OwnedEntry,
  ): Promise<{ isLaterTry: boolean; ranked?: OwnedEntry } | null> {
    const { tries, records, hasRemoved } = await this.#read(day, secrets);
    const own = tryOf(run);
    const ranked = records.find(({ isDisplaced }) => !isDisplaced);
    const isLaterTry = tries.some((other) => precedes(other, own));
    // A run without its try is only guessed to have begun earlier, which is not enough to push out a record.
    const isEntered = records.some((record) => !run.try || !precedes(own, tryOf(record)));
    return isLaterTry || isEntered || hasRemoved ? { isLaterTry, ranked } : null;
  }

  /** Takes off the table each record that another try precedes, counting one that is `arriving`. */
  async settle(day: string, secrets: string[], ...arriving: Try[]): Promise<boolean> {
    const { tries, records } = await this.#read(day, secrets);
    const ranked = records.filter(({ isDisplaced }) => !isDisplaced).sort((a, b) =>
      a.entry.id < b.entry.id ? -1 : 1
    );
    const first = ranked.find((record) =>
      ![...tries, ...arriving].some((one) => precedes(one, tryOf(record)))
    );
    for (const record of ranked) if (record !== first && !await this.displace(record)) return false;
    return true;
  }

  /** Takes in the tries that a player's device has sent. They are kept last, so a failure is mended by the next sync. */
  async note(tries: Tries, secrets: string[]): Promise<boolean> {
    const news = await this.#firstTries.newsIn(tries, secrets[0]);
    const recorded = await this.#daysRecorded(secrets);
    for (const [day, one] of news) {
      if (recorded.has(day) && !await this.settle(day, secrets, one)) return false;
    }
    return this.#firstTries.keep(secrets[0], news);
  }

  /** Two players who become one keep one try of each day that both have played. */
  async join(from: string[], into: string[]): Promise<boolean> {
    const [some, others] = [await this.#daysPlayed(from), await this.#daysPlayed(into)];
    for (const day of some) if (others.has(day) && !await this.settle(day, [...from, ...into])) return false;
    return true;
  }

  /** Whether nothing that the player sees from now on can help their ranked try. */
  async isOver(day: string, secrets: string[]): Promise<boolean> {
    const { tries, hasRemoved } = await this.#read(day, secrets);
    return hasRemoved ||
      tries.some((one) => one.endedAt !== undefined && !tries.some((other) => precedes(other, one)));
  }

  async displaced(day: string, secrets: string[]): Promise<OwnedEntry | undefined> {
    return (await this.#read(day, secrets)).records.find(({ isDisplaced }) => isDisplaced);
  }

  forget(secrets: string[]): Promise<boolean> {
    return this.#firstTries.forget(secrets);
  }

  async #read(day: string, secrets: string[]): Promise<PlayersDay> {
    const ids = await idsOwnedBy(this.database, secrets, dailyTable(day));
    const records = await readEntries(this.database, ids);
    const tries = [...await this.#firstTries.on(day, secrets), ...records.map(tryOf)];
    return { tries, records, hasRemoved: records.length < ids.length };
  }

  async #daysRecorded(secrets: string[]): Promise<Set<string>> {
    return new Set(
      (await idsOwnedBy(this.database, secrets)).flatMap(({ table }) => dayOfTable(table) ?? []),
    );
  }

  async #daysPlayed(secrets: string[]): Promise<Set<string>> {
    const days = await this.#daysRecorded(secrets);
    for (const secret of secrets) {
      Object.keys(await this.#firstTries.of(secret)).forEach((day) => days.add(day));
    }
    return days;
  }
}
