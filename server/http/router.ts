// Sends each request through the gate to its route, or to the client's files.
import type { ClientFiles } from "../client_files.ts";
import { refuse, revalidated } from "./answers.ts";
import type { Gate } from "./gate.ts";
import type { Handler } from "./listener.ts";

/** `param` is the path's one variable part, decoded. */
export type Call = { request: Request; url: URL; peer: string; param: string; isHost(): boolean };

export type Route = {
  method: "GET" | "POST" | "DELETE";
  /** A `*` stands for one path segment. */
  path: string;
  /** `host` is for the PC itself; an `upload` is rate-limited by address. */
  guard?: "host" | "upload";
  answer(call: Call): Response | Promise<Response>;
};

export function createRouter(
  routes: Route[],
  files: ClientFiles,
  gate: Gate,
  isHost: (url: URL, peer: string) => boolean,
): Handler {
  const table = routes.map((route) => ({
    route,
    pattern: new RegExp(`^${route.path.replace("*", "([^/]+)")}$`),
  }));
  return (request, peer) => {
    if (!URL.canParse(request.url)) return refuse("wrong-host");
    const url = new URL(request.url);
    const refusal = gate.check(request, url);
    if (refusal) return refuse(refusal);

    for (const { route, pattern } of table) {
      const match = route.method === request.method && pattern.exec(url.pathname);
      if (!match) continue;
      if (route.guard === "host" && !isHost(url, peer)) return refuse("host-only");
      if (route.guard === "upload" && !gate.mayUpload(peer)) return refuse("too-many-requests");
      const param = decodeSegment(match[1] ?? "");
      if (param === null) return refuse("bad-request");
      return route.answer({ request, url, peer, param, isHost: () => isHost(url, peer) });
    }
    return serveFile(request, url, files);
  };
}

function decodeSegment(segment: string): string | null {
  try {
    return decodeURIComponent(segment);
  } catch {
    return null;
  }
}

function serveFile(request: Request, url: URL, { byPath }: ClientFiles): Response {
  const path = url.pathname === "/" ? "/index.html" : url.pathname;
  const file = byPath[path];
  if (!file || (request.method !== "GET" && request.method !== "HEAD")) return refuse("not-found");
  const gzip = /\bgzip\b(?!;\s*q=0(\.0*)?\s*(,|$))/.test(request.headers.get("accept-encoding") ?? "");
  const headers = {
    "content-type": file.type,
    "content-security-policy": pagePolicy(url.host),
    "vary": "accept-encoding",
    ...gzip && { "content-encoding": "gzip" },
    ...path === "/lianliankan.html" && { "content-disposition": "attachment" },
  };
  return revalidated(
    request,
    `"${file.etag}${gzip ? "-gzip" : ""}"`,
    headers,
    () =>
      gzip ? file.gzipped : new Blob([file.gzipped]).stream().pipeThrough(new DecompressionStream("gzip")),
  );
}

/** Safari 15 doesn't take 'self' to cover WebSockets. `upgrade-insecure-requests` would break plain HTTP. */
function pagePolicy(host: string): string {
  const sockets = host.startsWith("[") ? "" : ` ws://${host}`;
  return "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data: blob:; " +
    `connect-src 'self'${sockets}; worker-src 'self' blob:; base-uri 'none'; form-action 'none'; frame-ancestors 'none'`;
}
