// Decides whom the server answers.
import type { CommonRefusal } from "../../game/host/api.ts";
import { SERVER_LIMITS } from "../limits.ts";
import { Budget, type Sender } from "./rate_limits.ts";

const IP_LITERAL = /^(\d+\.\d+\.\d+\.\d+|\[[0-9a-f:.]+\])$/;

export class Gate {
  readonly #names: Set<string>;
  readonly #uploads = new Budget(
    { perSecond: SERVER_LIMITS.uploadsPerSecond, burst: SERVER_LIMITS.uploadBurst },
    SERVER_LIMITS.uploadsPerAddress,
  );

  constructor(allowedHosts: string[], readonly publicUrl: URL | null = null, pcName = Deno.hostname()) {
    const short = pcName.split(".")[0];
    const names = ["localhost", pcName, short, `${short}.local`, ...allowedHosts, publicUrl?.hostname ?? ""];
    // As a browser sends them: in lower case, and in punycode if they aren't ASCII.
    this.#names = new Set(names.flatMap((name) => parseUrl(`http://${name}`)?.hostname ?? []));
  }

  /**
   * The Host check stops DNS rebinding, and the Origin check stops other sites' pages from writing or opening a
   * socket. A request without an Origin does not come from such a page.
   */
  check(request: Request, url: URL): CommonRefusal | null {
    const name = url.hostname.replace(/\.$/, "");
    if (!IP_LITERAL.test(name) && !this.#names.has(name)) return "wrong-host";
    // Browsers send an Origin for module scripts too, and the page must load in order to say what is wrong.
    if (request.method === "GET" && !url.pathname.startsWith("/api/")) return null;
    const origin = request.headers.get("origin");
    return origin === null || this.#isOwnPage(origin, url) ? null : "wrong-origin";
  }

  /** A page's requests name it as their referrer, which gives away a proxy that has rewritten Host. */
  needsPublicUrl(request: Request, url: URL): boolean {
    const referrer = request.headers.get("referer");
    return referrer !== null && !this.#isOwnPage(referrer, url);
  }

  mayUpload(sender: Sender): boolean {
    return this.#uploads.take(sender);
  }

  #isOwnPage(address: string, url: URL): boolean {
    const page = parseUrl(address);
    return page !== null && (page.host === url.host || page.origin === this.publicUrl?.origin);
  }
}

function parseUrl(text: string): URL | null {
  return URL.canParse(text) ? new URL(text) : null;
}
