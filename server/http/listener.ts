// An open port. It is claimed before the database is touched, and requests wait until the server is ready.
import { isWildcard } from "../host/addresses.ts";
import { refuse } from "./answers.ts";

/** `peer` is the client's IP address. */
export type Handler = (request: Request, peer: string) => Response | Promise<Response>;

export type Listener = {
  host: string;
  port: number;
  /** Where the PC itself reaches it. */
  origin: string;
  serve(handler: Handler): void;
  close(): Promise<void>;
};

export function originOf(host: string, port: number): string {
  return `http://${host.includes(":") ? `[${host}]` : host}:${port}`;
}

export function localOrigin(host: string, port: number): string {
  return originOf(isWildcard(host) ? "localhost" : host, port);
}

export async function listen(
  host: string,
  port: number,
  report: (error: unknown) => void,
): Promise<Listener> {
  const ready = Promise.withResolvers<Handler>();
  const bound = Promise.withResolvers<number>();
  const abort = new AbortController();
  let handler: Handler = async (request, peer) => (await ready.promise)(request, peer);
  const server = Deno.serve({
    hostname: host,
    port,
    signal: abort.signal,
    onListen: (address) => bound.resolve(address.port),
    onError(error) {
      report(error);
      return refuse("server-error");
    },
  }, (request, { remoteAddr }) => handler(request, remoteAddr.hostname));
  const boundPort = await bound.promise;
  return {
    host,
    port: boundPort,
    origin: localOrigin(host, boundPort),
    serve: (next) => ready.resolve(handler = next),
    close() {
      abort.abort();
      return server.finished;
    },
  };
}
