// How the host's key travels: in a header of each request, and in the link that hands it to a browser.
import { withSafeEnd } from "../core/link_end.ts";

export const HOST_KEY_HEADER = "x-host-key";

/** The program makes 32 hex digits. A host may write another key into the file, if a header can carry it. */
export function isHostKey(text: string): boolean {
  return /^[!-~]{1,200}$/.test(text);
}

/** The key follows the `#`, which a browser sends to no server or proxy. */
export function hostHash(key: string | null): string {
  return key === null ? "#/host" : withSafeEnd(`#/host?key=${encodeURIComponent(key)}`);
}

/** Null unless the hash is the host's page with a `key`, which may be anything. */
export function keyInHash(hash: string): string | null {
  const query = /^#\/?host\/?\?(.*)/.exec(hash)?.[1];
  return new URLSearchParams(query).get("key")?.trim() ?? null;
}
