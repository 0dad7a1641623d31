// Serves the page's files, with the policy that says what the page may load.
import type { ClientFiles } from "../client_files.ts";
import { refuse, revalidated } from "./answers.ts";

/** Each file in it has its content's hash in its name, so a browser may keep it for good. */
export const HASHED_FOLDER = "assets/";

export function serveFile(
  request: Request,
  url: URL,
  { byPath }: ClientFiles,
  publicUrl: URL | null,
): Response {
  const path = url.pathname === "/" ? "/index.html" : url.pathname;
  const file = byPath[path];
  if (!file || (request.method !== "GET" && request.method !== "HEAD")) return refuse("not-found");
  const gzip = /\bgzip\b(?!;\s*q=0(\.0*)?\s*(,|$))/.test(request.headers.get("accept-encoding") ?? "");
  const headers = {
    "content-type": file.type,
    // Any other file keeps the short policy, which allows nothing.
    ...path.endsWith(".html") &&
      { "content-security-policy": pagePolicy(publicUrl ? [url, publicUrl] : [url]) },
    ...path.startsWith(`/${HASHED_FOLDER}`) && { "cache-control": "public, max-age=31536000, immutable" },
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
function pagePolicy(addresses: URL[]): string {
  const sockets = addresses.filter(({ host }) => !host.startsWith("["))
    .map(({ origin }) => ` ${origin.replace("http", "ws")}`).join("");
  return "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data: blob:; " +
    `connect-src 'self'${sockets}; worker-src 'self' blob:; child-src 'self' blob:; ` +
    "base-uri 'none'; form-action 'none'; frame-ancestors 'none'";
}
