// Finds players by id, name or token, and says what a token stands for. All are in memory, so a greeting needs no read.
import { nameKey } from "../../game/core/text.ts";
import {
  type Entry,
  type Gone,
  hashOfToken,
  isAppointed,
  isProved,
  type SignedIn,
  type StoredPlayer,
  tappedSecret,
} from "./stored_player.ts";

export class PlayerDirectory {
  readonly #players = new Map<string, StoredPlayer>();
  readonly #gone = new Map<string, Gone>();
  readonly #byToken = new Map<string, StoredPlayer>();
  readonly #bySecret = new Map<string, StoredPlayer>();
  readonly #bySignedOut = new Map<string, StoredPlayer>();
  readonly #byName = new Map<string, StoredPlayer[]>();
  readonly #deletedTokens = new Set<string>();

  /** Follows merges. */
  get(id: string): StoredPlayer | undefined {
    const into = this.#gone.get(id)?.into;
    return into ? this.get(into) : this.#players.get(id);
  }

  wasDeleted(id: string): boolean {
    return this.#gone.has(id) && !this.get(id);
  }

  withToken(token: string | null): StoredPlayer | undefined {
    return this.#byToken.get(token ?? "");
  }

  withSecret(secret: string | undefined): StoredPlayer | undefined {
    return this.#bySecret.get(secret ?? "");
  }

  /** Everyone whose name counts as this one. */
  named(name: string): StoredPlayer[] {
    return this.#byName.get(nameKey(name)) ?? [];
  }

  /** The player from whom this token was signed out. */
  signedOutOf(token: string): StoredPlayer | undefined {
    if (this.withToken(token)) return undefined;
    return this.withSecret(token) ?? this.#bySignedOut.get(hashOfToken(token));
  }

  /** Whose device this is, or why it is nobody's any more. Null for a stranger. */
  standingOf(token: string | null): SignedIn | "signed-out" | "player-deleted" | null {
    if (!token) return null;
    const player = this.withToken(token);
    if (player) return { player, proved: isProved(player, token) };
    if (this.signedOutOf(token)) return "signed-out";
    return this.#wasDeletedWith(token) ? "player-deleted" : null;
  }

  /** The secrets whose things the caller may see and change. What it makes belongs under the first. */
  ownersOf(token: string | null): string[] {
    const standing = this.standingOf(token);
    if (!token || typeof standing === "string") return [];
    if (!standing) return [token];
    const { player, proved } = standing;
    if (!proved) return [this.unspent(tappedSecret(player, token))];
    return player.secrets.includes(token) ? [...new Set([token, ...player.secrets])] : player.secrets;
  }

  /** The classes of the teacher whose proved device this is. */
  classesOf(token: string | null): string[] {
    const player = this.withToken(token);
    return player && isProved(player, token!) ? player.teaches : [];
  }

  /** Whether this is a proved device of a teacher for whom the host vouches. */
  isTeacher(token: string | null): boolean {
    return this.classesOf(token).length > 0 && isAppointed(this.withToken(token)!);
  }

  mayLead(token: string | null, group: string | null): boolean {
    return group !== null && this.classesOf(token).includes(group);
  }

  /** The same from each of a player's devices. A guest's is their token. */
  secretOf(token: string): string {
    return this.withToken(token)?.secrets[0] ?? this.secretAlone(token);
  }

  /** What the token's things are kept under while it is nobody's device. */
  secretAlone(token: string): string {
    // A device that was signed out or deleted may still know a secret, as its own token, and must get nothing by it.
    // It may also have brought in that token's hash, while it could still tap.
    let secret = token;
    while (this.withSecret(secret) || this.#wasDeletedWith(secret)) secret = hashOfToken(secret);
    return secret;
  }

  list(group?: string): StoredPlayer[] {
    return [...this.#players.values()].filter((player) => group === undefined || player.group === group);
  }

  /** Every class that has a pupil or a teacher. */
  groups(): string[] {
    return [...new Set(this.list().flatMap(({ group, teaches }) => group ? [group, ...teaches] : teaches))]
      .sort();
  }

  /** Whether this was the secret of a player who has been deleted. */
  isSpent(secret: string): boolean {
    return !this.withSecret(secret) && this.#wasDeletedWith(secret);
  }

  /** Rooms and reports may still name a deleted player's secret, so a token that was one goes on under its hash. */
  protected unspent(secret: string): string {
    return this.isSpent(secret) ? this.unspent(hashOfToken(secret)) : secret;
  }

  /** Puts the entries in the place of those with their ids. A token may pass from one of them to another. */
  protected put(entries: Entry[]): void {
    for (const { id } of entries) if (this.#players.has(id)) this.#unindex(this.#players.get(id)!);
    for (const entry of entries) this.#index(entry);
  }

  #wasDeletedWith(token: string): boolean {
    return this.#deletedTokens.has(hashOfToken(token));
  }

  #unindex(player: StoredPlayer): void {
    for (const { token } of player.devices) this.#byToken.delete(token);
    for (const secret of player.secrets) this.#bySecret.delete(secret);
    for (const hash of player.signedOut) this.#bySignedOut.delete(hash);
    const others = this.named(player.name).filter(({ id }) => id !== player.id);
    if (others.length > 0) this.#byName.set(nameKey(player.name), others);
    else this.#byName.delete(nameKey(player.name));
  }

  #index(entry: Entry): void {
    if ("gone" in entry) {
      this.#players.delete(entry.id);
      this.#gone.set(entry.id, entry);
      for (const hash of entry.tokenHashes ?? []) this.#deletedTokens.add(hash);
      return;
    }
    this.#players.set(entry.id, entry);
    for (const { token } of entry.devices) this.#byToken.set(token, entry);
    for (const secret of entry.secrets) this.#bySecret.set(secret, entry);
    for (const hash of entry.signedOut) this.#bySignedOut.set(hash, entry);
    this.#byName.set(nameKey(entry.name), [...this.named(entry.name), entry]);
  }
}
