// How many bytes of players' values each address answers for, so that no device can fill the disk by way of many players.
import { versionOf } from "../../game/core/formats.ts";
import { SERVER_LIMITS } from "../limits.ts";
import type { Change, Database } from "../db/database.ts";
import { decodeStored, encode } from "../db/stored_json.ts";

/** All of one player's bytes count against the address that last made them more. Null is no address. */
export type Share = { bytes: number; address: string | null };

const NONE: Share = { bytes: 0, address: null };

export class ValueShares {
  readonly #byPlayer = new Map<string, Share>();
  readonly #byAddress = new Map<string | null, number>();

  constructor(private readonly database: Database) {}

  async recover(): Promise<void> {
    for await (const { key, value } of this.database.scan(["player-share"])) {
      const stored = decodeStored<Share & { v: number }>("valueShare", value);
      if (stored) this.#set(`${key[1]}`, stored);
    }
  }

  of(player: string): Share {
    return this.#byPlayer.get(player) ?? NONE;
  }

  /** The second half of an address's room is left to players of an ordinary size. */
  allows(player: string, { bytes, address }: Share): boolean {
    if (address === null) return true;
    const before = this.of(player);
    const others = (this.#byAddress.get(address) ?? 0) - (before.address === address ? before.bytes : 0);
    return others + bytes <= SERVER_LIMITS.valuesPerAddress / (bytes > SERVER_LIMITS.ordinaryValues ? 2 : 1);
  }

  /** Writes the changes together with the player's new share, which counts from now so that no two take the same room. */
  async write(player: string, share: Share, changes: Change[]): Promise<boolean> {
    const before = this.of(player);
    this.#set(player, share);
    const value = share.bytes > 0 ? encode({ v: versionOf("valueShare"), ...share }) : null;
    const isWritten = await this.database.write([...changes, { key: ["player-share", player], value }]);
    if (!isWritten) this.#set(player, before);
    return isWritten;
  }

  #set(player: string, share: Share): void {
    const before = this.of(player);
    for (const [address, bytes] of [[before.address, -before.bytes], [share.address, share.bytes]] as const) {
      this.#byAddress.set(address, (this.#byAddress.get(address) ?? 0) + bytes);
    }
    if (share.bytes > 0) this.#byPlayer.set(player, share);
    else this.#byPlayer.delete(player);
  }
}
