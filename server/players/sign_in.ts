// Decides whether a device may be a player, or change their PIN: by a tap, by the PIN, or by approval.
import { AVATARS, type PlayerRefusal, type PlayerRefused } from "../../game/players/player.ts";
import { sha256 } from "../sha256.ts";
import { Approvals } from "./approvals.ts";
import { newGuest } from "./details.ts";
import { hasRoomForTap, withDevice, withPin } from "./devices.ts";
import { PinTries } from "./pins.ts";
import type { Seats } from "./seats.ts";
import type { PlayerStore } from "./store.ts";
import { isProved, markOf, type StoredPlayer } from "./stored_player.ts";

/** `ask` asks for approval; `room` is where the device wants to go. */
export type Attempt = { token: string; peer: string; pin?: string; ask?: boolean; room?: string };
export type Outcome = StoredPlayer | PlayerRefusal | PlayerRefused;

export class SignIn {
  readonly approvals: Approvals;
  readonly #tries: PinTries;
  /** For each player, a digest of the request that last set their PIN, so that its repeat is no wrong try. */
  readonly #pinRequests = new Map<string, string>();

  /** `now` goes by the calendar, for what outlasts a restart. The rest goes by a clock that nobody can set. */
  constructor(
    private readonly players: PlayerStore,
    private readonly seats: Seats,
    private readonly now = () => Date.now(),
  ) {
    const elapsed = (): number => performance.now();
    this.approvals = new Approvals(elapsed);
    this.#tries = new PinTries(now, elapsed);
  }

  /** Makes the token one of the player's. What it had as a guest, such as seats and decks, becomes theirs. */
  choose(id: string, attempt: Attempt): Promise<Outcome> {
    const { players } = this;
    return this.#change(
      () => players.get(id) ?? (players.wasDeleted(id) ? "player-deleted" : "unknown-player"),
      (player) => this.#admit(player, attempt),
    );
  }

  /** Gives a stranded seat back. If its holder is no player yet, they become a guest under the seat's name. */
  takeSeat(room: string, member: string, address: string, attempt: Attempt): Promise<Outcome> {
    const findHolder = (): StoredPlayer | PlayerRefusal => {
      const seat = this.seats.stranded(room, address, attempt.token).find((seat) => seat.member === member);
      if (!seat) return "seat-in-use";
      const { name, colour, avatar = colour % AVATARS, secret } = seat;
      return this.players.withSecret(secret) ??
        { ...newGuest(this.players, name, avatar, secret), madeFrom: markOf(attempt.peer) };
    };
    return this.#change(findHolder, (holder) => this.#admit(holder, { ...attempt, room }));
  }

  /** Sets the PIN of the token's player, or with null removes it. The attempt's `pin` is the old one. */
  setPin(digits: string | null, attempt: Attempt): Promise<Outcome> {
    const { token } = attempt;
    const digestAt = ({ pinVersion }: StoredPlayer): string =>
      sha256(JSON.stringify([token, digits, attempt.pin, attempt.ask, pinVersion]));
    return this.#change(() => this.players.withToken(token) ?? "signed-out", (player) => {
      if (player.pin && this.#pinRequests.get(player.id) === digestAt(player)) return player;
      const refusal = this.#judgePinChange(player, attempt);
      if (refusal) return refusal;
      this.approvals.useUp(token);
      const changed = withPin(withDevice(player, { token, proved: true, seenAt: this.now() }), digits, token);
      if (digits !== null) this.#pinRequests.set(player.id, digestAt(changed));
      return changed;
    });
  }

  /** Judges and writes in one turn of the store, so that a tap can't slip in behind a new PIN. */
  async #change(
    find: () => StoredPlayer | PlayerRefusal,
    decide: (player: StoredPlayer) => StoredPlayer | PlayerRefused,
  ): Promise<Outcome> {
    let refusal: PlayerRefused | undefined;
    const written = await this.players.change(() => {
      const player = find();
      if (typeof player === "string") return player;
      const misses = player.pin?.misses;
      const decided = decide(player);
      if (!("refused" in decided)) return [decided];
      refusal = decided;
      // A restart must not give the tries back.
      return player.pin?.misses === misses ? [] : [player];
    });
    return refusal ?? written!;
  }

  #admit(player: StoredPlayer, attempt: Attempt): StoredPlayer | PlayerRefused {
    const { token, ask } = attempt;
    const owner = this.players.withToken(token) ?? this.players.signedOutOf(token);
    if (owner && owner.id !== player.id) return { refused: "token-in-use" };
    const seenAt = this.now();
    return this.#judge(player, attempt) ??
      withDevice({ ...player, seenAt }, { token, proved: Boolean(ask || player.pin), seenAt });
  }

  #judge(player: StoredPlayer, attempt: Attempt): PlayerRefused | null {
    const { token, pin, ask, room } = attempt;
    if (ask) return this.approvals.ask(player, attempt);
    if (player.pin) return pin ? this.#tries.check(player.pin, pin, attempt) : { refused: "needs-pin" };
    const mayTap = isProved(player, token) ||
      (hasRoomForTap(player, token, this.now()) && !this.seats.isInUse(player, token, room));
    return mayTap ? null : { refused: "needs-approval" };
  }

  /** Whoever has just been approved has probably forgotten the PIN, and needn't ask a second time. */
  #judgePinChange(player: StoredPlayer, attempt: Attempt): PlayerRefused | null {
    const { token, pin, ask } = attempt;
    if (ask) return this.approvals.ask(player, attempt);
    if (player.pin && pin) return this.#tries.check(player.pin, pin, attempt);
    if (!isProved(player, token)) return { refused: "needs-approval" };
    return !player.pin || this.approvals.isFresh(token) ? null : { refused: "needs-pin" };
  }
}
