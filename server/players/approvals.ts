// The devices that wait for the host or a teacher to approve them. A request lasts while its device keeps asking.
import { ulid } from "ulid";
import { SERVER_LIMITS } from "../limits.ts";
import type { PlayerRefused } from "../../game/players/player.ts";
import type { StoredPlayer } from "./stored_player.ts";

/** The holder of a stranded seat is stored as a `player` only once the request is allowed. */
type Request = {
  id: string;
  code: number;
  peer: string;
  player: StoredPlayer;
  askedAt: number;
  allowed?: boolean;
};

/** A device asks every two seconds. An answer waits longer, since a phone's screen may have locked meanwhile. */
const PATIENCE = 8000;
const ANSWER_LIFE = 120_000;
/** For so long an approval also stands for the old PIN. */
const FRESH_FOR = 300_000;

export class Approvals {
  /** By token, so a device has one at a time. */
  readonly #requests = new Map<string, Request>();
  /** When each token was lately approved. */
  readonly #approvedAt = new Map<string, number>();

  constructor(private readonly now: () => number) {}

  /** Null once it has been allowed, which holds for this one time. */
  ask(player: StoredPlayer, { token, peer }: { token: string; peer: string }): PlayerRefused | null {
    this.#expire();
    let request = this.#requests.get(token);
    if (request?.player.secrets[0] !== player.secrets[0]) {
      if (!request && !this.#hasRoomFor(peer)) return { refused: "too-many-asking" };
      request = { id: ulid(), code: 10 + Math.floor(Math.random() * 90), peer, player, askedAt: 0 };
      this.#requests.set(token, request);
    }
    request.askedAt = this.now();
    if (request.allowed === undefined) return { refused: "awaits-approval", code: request.code };
    this.#requests.delete(token);
    if (!request.allowed) return { refused: "not-approved" };
    this.#approvedAt.set(token, this.now());
    return null;
  }

  /** The requests that have no answer yet. To answer one, set its `allowed`. */
  waiting(): Request[] {
    this.#expire();
    return [...this.#requests.values()].filter(({ allowed }) => allowed === undefined);
  }

  /** Whether the token was approved a moment ago, and has not changed the PIN since. */
  isFresh(token: string): boolean {
    this.#expire();
    return this.#approvedAt.has(token);
  }

  useUp(token: string): void {
    this.#approvedAt.delete(token);
  }

  #hasRoomFor(peer: string): boolean {
    const all = [...this.#requests.values()];
    return all.length < SERVER_LIMITS.approvalRequests &&
      all.filter((request) => request.peer === peer).length < SERVER_LIMITS.approvalsPerAddress;
  }

  #expire(): void {
    for (const [token, { askedAt, allowed }] of this.#requests) {
      if (this.now() - askedAt > (allowed === undefined ? PATIENCE : ANSWER_LIFE)) {
        this.#requests.delete(token);
      }
    }
    for (const [token, at] of this.#approvedAt) if (this.now() - at > FRESH_FOR) this.useUp(token);
  }
}
