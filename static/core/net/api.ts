// Requests to the host's HTTP routes.
import type { ApiRefusal } from "../../../game/host/api.ts";
import type { Refusal } from "../../../game/core/puzzle.ts";
import { LIMITS } from "../../../game/core/limits.ts";
import { HOST_KEY_HEADER } from "../../../game/host/key.ts";
import { IS_COPY } from "../built_in.ts";
import { hostKey } from "../storage/host_key.ts";
import { me } from "../storage/players.ts";

export type Failure = Refusal<ApiRefusal | "no-host" | "proxy-limit">;

const PATIENCE = 8000;
/** Characters. A request outlasts its page only if it has less than 64 kB. */
const SHORT_BODY = 20_000;

const PASSING = [
  "no-host",
  "proxy-limit",
  "server-error",
  "too-many-requests",
  "too-slow",
  "not-kept",
  "player-not-kept",
  "day-ahead",
];

/** Whether a refusal comes from how the host is just now, so that the same request may succeed later. */
export function isPassing({ refused }: { refused: string }): boolean {
  return PASSING.includes(refused);
}

/** The page's own folder, ending in a slash. A proxy may offer the game at a path, so no address starts at the root. */
export function pageBase(): string {
  return new URL(".", location.href).href;
}

export function apiUrl(path: string): string {
  return `${pageBase()}api/${path}`;
}

/** `fetch` for one of the host's routes, with the host's key if this browser has it. */
export function request(path: string, init: RequestInit = {}): Promise<Response> {
  const key = hostKey.peek();
  return fetch(apiUrl(path), { ...init, headers: { ...key && { [HOST_KEY_HEADER]: key }, ...init.headers } });
}

/** Never throws: a host that doesn't answer in time is the refusal `no-host`. A long body is given longer. */
export async function ask<T extends object>(
  path: string,
  init: RequestInit = {},
  patience = PATIENCE,
): Promise<T | Failure> {
  if (IS_COPY) return { refused: "no-host" };
  const abort = new AbortController();
  const size = init.body instanceof Blob
    ? init.body.size
    : typeof init.body === "string"
    ? init.body.length
    : 0;
  const timer = setTimeout(() => abort.abort(), patience + 1000 * size / LIMITS.slowestBody);
  try {
    const response = await request(path, { ...init, signal: abort.signal });
    // A proxy refuses a long body with a page of its own.
    if (response.status === 413 && !response.headers.get("content-type")?.includes("json")) {
      return { refused: "proxy-limit" };
    }
    const body = await response.json();
    return response.ok || "refused" in body ? body : { refused: "server-error" };
  } catch {
    return { refused: "no-host" };
  } finally {
    clearTimeout(timer);
  }
}

export function post<T extends object>(path: string, body: object = {}): Promise<T | Failure> {
  return ask(path, {
    method: "POST",
    headers: { "content-type": "application/json" },
    body: JSON.stringify(body),
  });
}

/** The header that says whom a request is from. */
export function bearing(token = me().token): { authorization: string } {
  return { authorization: `Bearer ${token}` };
}

/** A request that says who is playing. One that is made as the page is hidden or closed still goes out. */
export function askAsPlayer<T extends object>(
  method: string,
  path: string,
  content?: object,
  token = me().token,
): Promise<T | Failure> {
  const body = content && JSON.stringify(content);
  const keepalive = document.hidden && (body ?? "").length < SHORT_BODY;
  return ask(path, { method, body, keepalive, headers: bearing(token) });
}
