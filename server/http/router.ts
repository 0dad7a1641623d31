// Sends each request through the gate to its route, or to the client's files.
import type { MiddlewareHandler } from "hono";
import { matchedRoutes } from "hono/route";
import { Hono } from "hono/tiny";
import { HOST_KEY_HEADER } from "../../game/host/key.ts";
import type { ClientFiles } from "../client_files.ts";
import type { HostKey } from "../host/host_key.ts";
import { refuse } from "./answers.ts";
import type { Arrivals } from "./arrivals.ts";
import type { Gate } from "./gate.ts";
import type { Handler } from "./listener.ts";
import { serveFile } from "./page_files.ts";
import type { Sender } from "./rate_limits.ts";

/** What a route finds in `c.env`. `peer` is the client's IP address. */
export type Env = {
  Bindings: {
    url: URL;
    peer: string;
    arrivals: Arrivals;
    sender(): Sender;
    isHost(): boolean;
    needsPublicUrl(): boolean;
    mayUpload(): boolean;
  };
};

/** What tells one sender from another, and takes in their bodies. */
export type Door = { arrivals: Arrivals; hostKey: HostKey; knowsToken(token: string): boolean };

/** A group of routes. Hono's tiny preset tries one pattern after another, which is enough for a few dozen. */
export class Routes extends Hono<Env> {}

/** Refuses a request without the host's key. */
export const hostOnly: MiddlewareHandler<Env> = async (c, next) =>
  c.env.isHost() ? await next() : refuse("host-only");

/** Whether a query's text is a whole number from 1. */
export function isPageSize(text: string): boolean {
  return /^[1-9]\d*$/.test(text);
}

/** Refuses a sender that uploads too often. */
export const rateLimited: MiddlewareHandler<Env> = async (c, next) =>
  c.env.mayUpload() ? await next() : refuse("too-many-requests");

/** Hono would run a GET route for HEAD, and pass a broken percent escape on as text. */
const strictRoutes: MiddlewareHandler<Env> = async (c, next) => {
  if (!matchedRoutes(c).some(({ method }) => method !== "ALL")) return await next();
  if (c.req.method === "HEAD") return refuse("not-found");
  return isDecodable(c.req.path) ? await next() : refuse("bad-request");
};

export function createRouter(
  groups: Routes[],
  files: ClientFiles,
  gate: Gate,
  { hostKey, knowsToken, arrivals }: Door,
): Handler {
  const app = new Routes({ getPath: (_request, options) => options!.env!.url.pathname });
  app.use(strictRoutes);
  for (const group of groups) app.route("/", group);
  app.notFound((c) => serveFile(c.req.raw, c.env.url, files, gate.publicUrl));
  // The listener logs the error and answers.
  app.onError((error) => {
    throw error;
  });

  return (request, peer) => {
    if (!URL.canParse(request.url)) return refuse("wrong-host");
    const url = new URL(request.url);
    const refusal = gate.check(request, url);
    if (refusal) return refuse(refusal);
    const isHost = (): boolean => hostKey.matches(request.headers.get(HOST_KEY_HEADER));
    const sender = (): Sender => {
      const token = /^Bearer ([0-9a-f]{32})$/.exec(request.headers.get("authorization") ?? "")?.[1] ?? null;
      return { token, peer, isHost: isHost(), isKnown: token !== null && knowsToken(token) };
    };
    return app.fetch(request, {
      url,
      peer,
      arrivals,
      sender,
      isHost,
      needsPublicUrl: () => gate.needsPublicUrl(request, url),
      mayUpload: () => gate.mayUpload(sender()),
    });
  };
}

function isDecodable(path: string): boolean {
  try {
    decodeURIComponent(path);
    return true;
  } catch {
    return false;
  }
}
