// Decides whether a device may be a player: by their name alone, by their PIN, or by the host's approval.
import { bytesToHex, randomBytes } from "@noble/hashes/utils.js";
import { LIMITS } from "../../game/core/limits.ts";
import { AVATARS, type PlayerRefusal, type PlayerRefused } from "../../game/players/player.ts";
import { type Device, isProved, newPlayer, type StoredPlayer } from "./store.ts";
import type { Stores } from "../stores.ts";
import { Approvals } from "./approvals.ts";
import { newPin, PinTries } from "./pins.ts";
import type { Seats } from "./seats.ts";

/** `ask` asks for the host's approval; `room` is where the device wants to go. */
export type Attempt = { token: string; peer: string; pin?: string; ask?: boolean; room?: string };
export type Outcome = StoredPlayer | PlayerRefusal | PlayerRefused;

export class SignIn {
  readonly approvals: Approvals;
  readonly #tries: PinTries;

  /** A locked PIN outlasts a restart, so `now` goes by the calendar and not by the rooms' clock. */
  constructor(private readonly stores: Stores, private readonly seats: Seats, now = () => Date.now()) {
    this.approvals = new Approvals(now);
    this.#tries = new PinTries(now);
  }

  /** Makes the token one of the player's. What it had as a guest, such as seats and decks, becomes theirs. */
  async choose(id: string, attempt: Attempt): Promise<Outcome> {
    const { players, decks } = this.stores;
    const { token } = attempt;
    const player = players.get(id);
    if (!player) return players.wasDeleted(id) ? "player-deleted" : "unknown-player";
    const refusal = this.#judge(player, attempt);
    if (refusal) {
      // A restart must not give the tries back.
      if (attempt.pin && player.pin) await players.update(id, () => ({}));
      return refusal;
    }
    const proved = Boolean(attempt.ask || player.pin);
    const chosen = await players.update(id, (player) => {
      const owner = players.withToken(token) ?? players.withSecret(token);
      if (owner && owner.id !== player.id) return "token-in-use";
      const isNew = !owner && player.secrets.length < LIMITS.playerSecrets;
      const secrets = isNew ? [...player.secrets, token] : player.secrets;
      return {
        secrets,
        devices: withDevice(player.devices, { token, proved, seenAt: Date.now() }),
        seenAt: Date.now(),
      };
    });
    if (typeof chosen !== "string" && token !== chosen.secrets[0]) {
      await decks.transfer(token, chosen.secrets[0]);
    }
    return chosen;
  }

  /** Gives a stranded seat back. A guest's becomes a player first, under the name that the seat has. */
  async takeSeat(room: string, member: string, address: string, attempt: Attempt): Promise<Outcome> {
    const { players } = this.stores;
    const seat = this.seats.stranded(room, address, attempt.token).find((seat) => seat.member === member);
    if (!seat) return "seat-in-use";
    const { name, colour, avatar = colour % AVATARS, secret } = seat;
    const made = await players.change(() =>
      players.withSecret(secret) ? [] : [newPlayer(name, avatar, secret)]
    );
    if (typeof made === "string") return made;
    return await this.choose(players.withSecret(secret)!.id, { ...attempt, room });
  }

  /**
   * Whoever merely chose a name must not lock its player out, or give themselves a PIN to take over with. So this
   * is for a proved device, or the player's first. A new PIN signs all the others out.
   */
  setPin(id: string, token: string, digits: string | null): Promise<Outcome> {
    return this.stores.players.update(id, (player) => {
      const isFirst = player.devices[0]?.token === token && !player.pin && !this.seats.isInUse(player, token);
      if (!isProved(player, token) && !isFirst) return "needs-approval";
      if (digits === null) return { pin: null };
      return {
        pin: newPin(digits, bytesToHex(randomBytes(8))),
        devices: [{ token, proved: true, seenAt: Date.now() }],
      };
    });
  }

  #judge(player: StoredPlayer, { token, peer, pin, ask, room }: Attempt): PlayerRefused | null {
    if (ask) return this.approvals.ask(player.id, token);
    if (player.pin) return pin ? this.#tries.check(player.pin, pin, peer) : { refused: "needs-pin" };
    return this.seats.isInUse(player, token, room) ? { refused: "needs-approval" } : null;
  }
}

/** The first device keeps its place. Past the limit, the one that was chosen longest ago is signed out. */
function withDevice([first, ...rest]: Device[], device: Device): Device[] {
  if (!first || first.token === device.token) return [device, ...rest];
  const others = rest.filter(({ token }) => token !== device.token);
  return [first, ...others.slice(2 - LIMITS.playerDevices), device];
}
