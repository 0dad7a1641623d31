// Whether there is room for more players: on the host, and in the share of the address that makes them.
import { SECONDS_A_DAY, SERVER_LIMITS } from "../limits.ts";
import { KeyedBuckets } from "../http/rate_limits.ts";
import type { PlayerDirectory } from "./directory.ts";
import { isAppointed, type StoredPlayer } from "./stored_player.ts";

export class Places {
  readonly #daily = new KeyedBuckets(
    SERVER_LIMITS.newPlayersPerDay / SECONDS_A_DAY,
    SERVER_LIMITS.newPlayersPerDay,
  );

  constructor(
    private readonly players: Pick<PlayerDirectory, "get" | "list">,
    private readonly most: number,
  ) {}

  /** Whether these players may be stored. A new one uses up some of their address's allowance for the day. */
  admit(changed: StoredPlayer[]): boolean {
    const fits = (most: number, counts: (player: StoredPlayer) => unknown): boolean => {
      const before = changed.flatMap(({ id }) => this.players.get(id) ?? []);
      const growth = changed.filter(counts).length - before.filter(counts).length;
      return growth <= 0 || this.players.list().filter(counts).length + growth <= most;
    };
    // Guests and named players are counted apart, so that visitors never keep a class out.
    if (!fits(this.most, ({ isGuest }) => isGuest) || !fits(this.most, ({ isGuest }) => !isGuest)) {
      return false;
    }
    if (!fits(this.most * SERVER_LIMITS.selfMadeShare, (one) => !one.isGuest && makerOf(one))) return false;
    return changed.every(({ id, madeFrom }) =>
      !madeFrom || this.players.get(id) ||
      (fits(this.most * SERVER_LIMITS.addressShare, (one) => makerOf(one) === madeFrom) &&
        this.#daily.of(madeFrom).take(performance.now()))
    );
  }
}

/** The address that a player counts against. Whoever the host has put in a class, or given one, counts against none. */
function makerOf(player: StoredPlayer): string | undefined {
  return isEnrolled(player) ? undefined : player.madeFrom;
}

/** A device can name a class too, by making one or by making a lost player again, so those don't count. */
export function isEnrolled(player: StoredPlayer): boolean {
  return isAppointed(player) || (player.group !== null && !player.remadeAt && !player.madeBy);
}
