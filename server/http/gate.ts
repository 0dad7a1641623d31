// Decides whom the server answers, and who counts as the host.
import type { ApiRefusal } from "../../game/api.ts";
import { LIMITS } from "../../game/limits.ts";
import { TokenBucket } from "../token_bucket.ts";
import { isLoopback, readAdapters } from "../host/addresses.ts";

const IP_LITERAL = /^(\d+\.\d+\.\d+\.\d+|\[[0-9a-f:.]+\])$/;

export class Gate {
  readonly #names: Set<string>;
  readonly #uploads = new Map<string, TokenBucket>();

  constructor(allowedHosts: string[]) {
    const own = Deno.hostname().toLowerCase();
    const short = own.split(".")[0];
    this.#names = new Set(["localhost", own, short, `${short}.local`, ...allowedHosts]);
  }

  /**
   * The Host check stops DNS rebinding, and the Origin check stops other sites' pages from writing or opening a
   * socket. A request without an Origin does not come from such a page.
   */
  check(request: Request, url: URL): ApiRefusal | null {
    const name = url.hostname.replace(/\.$/, "");
    if (!IP_LITERAL.test(name) && !this.#names.has(name)) return "wrong-host";
    const origin = request.headers.get("origin");
    if (origin === null) return null;
    return URL.canParse(origin) && new URL(origin).host === url.host ? null : "wrong-origin";
  }

  isHost(url: URL, peer: string): boolean {
    return isFromHost(url, peer, () => readAdapters().map(({ address }) => address));
  }

  mayUpload(peer: string): boolean {
    if (this.#uploads.size >= LIMITS.uploadAddressesTracked) this.#uploads.clear();
    const bucket = this.#uploads.get(peer) ?? new TokenBucket(LIMITS.uploadsPerSecond, LIMITS.uploadBurst);
    this.#uploads.set(peer, bucket);
    return bucket.take(performance.now());
  }
}

/**
 * Whether the request comes from the PC itself and names the PC by its address. A name from --allow-host doesn't count,
 * because behind a proxy on the PC everyone would come from loopback.
 */
export function isFromHost(url: URL, peer: string, ownAddresses: () => string[]): boolean {
  if (isLoopback(peer)) return isLoopback(url.hostname);
  const address = peer.replace(/^::ffff:/, "");
  return url.hostname === address && ownAddresses().includes(address);
}
