// The server's HTTP answers: JSON, refusals, and the headers that all of them carry.
import type { CommonRefusal } from "../../game/host/api.ts";
import { LIMITS } from "../../game/core/limits.ts";

export const SAFE_HEADERS = {
  "content-security-policy": "default-src 'none'; frame-ancestors 'none'",
  "x-content-type-options": "nosniff",
  "cross-origin-resource-policy": "same-origin",
  "referrer-policy": "same-origin",
};

export const JPEG = { "content-type": "image/jpeg" };

type Refusals<Code extends string> = Record<Code, [status: number, message: string]>;

const COMMON_REFUSALS: Refusals<CommonRefusal> = {
  "bad-request": [400, "The request is not in the expected form."],
  "wrong-host": [
    403,
    "This server doesn't answer to that host name. Start it with --allow-host NAME, or behind a proxy with --public-url URL.",
  ],
  "wrong-origin": [
    403,
    "Pages from other sites may not use this server. Behind a proxy, start it with --public-url URL.",
  ],
  "host-only": [403, "Only the host may do this. Send the text of the data folder's host.key as X-Host-Key."],
  "not-owner": [403, "Only the room's owner may do this."],
  "not-found": [404, "There is nothing here."],
  "no-such-room": [404, "There is no such room."],
  "too-slow": [408, "The request took too long to arrive."],
  "under-way": [409, "A match is under way."],
  "too-large": [413, "The request is too large."],
  "empty-text": [422, "The name is empty."],
  "name-too-long": [422, `A name has at most ${LIMITS.nameLength} characters.`],
  "too-many-requests": [429, "Too many requests. Wait a moment."],
  "server-error": [500, "The server failed. Its log has the details."],
  "not-kept": [503, "The host can't keep records at the moment."],
};

export function json(body: unknown, status = 200): Response {
  const headers = {
    ...SAFE_HEADERS,
    "content-type": "application/json; charset=utf-8",
    "cache-control": "no-store",
  };
  return new Response(JSON.stringify(body), { status, headers });
}

/**
 * Makes the function by which a feature refuses, from the status and English message of each of its own codes.
 * A refusal's other fields, such as the number of a card at fault, go into the answer too.
 */
export function refuserWith<Code extends string>(
  own: Refusals<Exclude<Code, CommonRefusal>>,
): (refusal: Code | CommonRefusal | { refused: Code | CommonRefusal; wait?: number }) => Response {
  const refusals: Refusals<string> = { ...COMMON_REFUSALS, ...own };
  return (refusal) => {
    const details = typeof refusal === "string" ? { refused: refusal } : refusal;
    const [status, message] = refusals[details.refused];
    return json({ ...details, message }, status);
  };
}

export const refuse = refuserWith<never>({});

/** Browsers keep the body and ask each time whether it still holds. `body` is called only if it doesn't. */
export function revalidated(
  request: Request,
  etag: string,
  headers: Record<string, string>,
  body: () => BodyInit,
): Response {
  const all = { ...SAFE_HEADERS, "cache-control": "no-cache", etag, ...headers };
  const known = request.headers.get("if-none-match")?.split(",").some((tag) =>
    tag.trim().replace("W/", "") === etag
  );
  return known ? new Response(null, { status: 304, headers: all }) : new Response(body(), { headers: all });
}
