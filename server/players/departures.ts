// Finishes deletes and merges. The player changes at once, with a note of what is left to do in the other stores.
import { Queue } from "../../game/core/queue.ts";
import { inEveryStore, type Stores } from "../stores.ts";
import type { Departure } from "./stored_player.ts";

/** The work is done outside the players' turns, so nobody's sign-in waits for it. Every step is safe to repeat. */
export class Departures {
  readonly #queue = new Queue();
  /** Those that the stores have heard of since the start, whether or not they could follow. */
  readonly #tried = new WeakSet<Departure>();

  constructor(private readonly stores: Stores, private readonly report: (error: unknown) => void) {
    // Any change that has been written also shows that a disk which had failed works again.
    stores.players.onChange(() => void (stores.players.departures().length > 0 && this.finish()));
  }

  /** Does all that is noted. What fails stays noted, for the next change of a player or the next start. */
  finish(): Promise<void> {
    return this.#queue.run(async () => {
      const { players } = this.stores;
      for (const departure of players.departures()) {
        try {
          if (await this.#tellStores(departure)) await players.endDeparture(departure);
        } catch (error) {
          this.report(error);
        }
        this.#tried.add(departure);
      }
    });
  }

  /** Does the work once the stores have heard of every departure, which is usually at once. */
  afterwards(work: () => void): void {
    if (this.stores.players.departures().every((departure) => this.#tried.has(departure))) work();
    else this.finish().then(() => this.afterwards(work)).catch(this.report);
  }

  idle(): Promise<void> {
    return this.#queue.idle();
  }

  /** The player who was to gain the things may have been merged or deleted in turn. */
  #tellStores({ player, into: id }: Departure): Promise<boolean> {
    const both = id && this.stores.players.get(id);
    if (!both) return inEveryStore(this.stores, (store) => store.forgetPlayer?.(player));
    const brought = new Set(player.secrets);
    const into = { ...both, secrets: both.secrets.filter((secret) => !brought.has(secret)) };
    return inEveryStore(this.stores, (store) => store.mergePlayers?.(player, into));
  }
}
