// The devices that wait for the host to let them be a player. A request lasts while its device keeps asking.
import { ulid } from "ulid";
import { LIMITS } from "../../game/core/limits.ts";
import type { PlayerRefused } from "../../game/players/player.ts";

type Request = { id: string; code: number; player: string; askedAt: number; allowed?: boolean };

/** A device asks every two seconds. An answer waits longer, since a phone's screen may have locked meanwhile. */
const PATIENCE = 8000;
const ANSWER_LIFE = 120_000;

export class Approvals {
  /** By token, so a device has one at a time. */
  readonly #requests = new Map<string, Request>();

  constructor(private readonly now: () => number) {}

  /** Null once the host has allowed it, which holds for this one time. */
  ask(player: string, token: string): PlayerRefused | null {
    this.#expire();
    let request = this.#requests.get(token);
    if (request?.player !== player) {
      if (this.#requests.size >= LIMITS.approvalRequests) return { refused: "not-approved" };
      request = { id: ulid(), code: 10 + Math.floor(Math.random() * 90), player, askedAt: 0 };
      this.#requests.set(token, request);
    }
    request.askedAt = this.now();
    if (request.allowed === undefined) return { refused: "awaits-approval", code: request.code };
    this.#requests.delete(token);
    return request.allowed ? null : { refused: "not-approved" };
  }

  waiting(): Request[] {
    this.#expire();
    return [...this.#requests.values()].filter(({ allowed }) => allowed === undefined);
  }

  /** False if nobody waits for that answer any more. */
  answer(id: string, allowed: boolean): boolean {
    const request = this.waiting().find((request) => request.id === id);
    if (request) request.allowed = allowed;
    return request !== undefined;
  }

  #expire(): void {
    for (const [token, { askedAt, allowed }] of this.#requests) {
      if (this.now() - askedAt > (allowed === undefined ? PATIENCE : ANSWER_LIFE)) {
        this.#requests.delete(token);
      }
    }
  }
}
