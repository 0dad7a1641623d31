// An open port. It is claimed before the database is touched, and requests wait until the server is ready.
import { isWildcard } from "../host/addresses.ts";
import { refuse } from "./answers.ts";
import { delay } from "../timers.ts";

/** `peer` is the client's IP address. */
export type Handler = (request: Request, peer: string) => Response | Promise<Response>;

type Interim = (...request: Parameters<Handler>) => ReturnType<Handler> | null;

export type Listener = {
  host: string;
  port: number;
  /** Where the PC itself reaches it. */
  origin: string;
  serve(handler: Handler): void;
  /** Makes new requests wait for the next `serve`, except those that `meanwhile` answers. */
  hold(meanwhile?: Interim): void;
  close(): Promise<void>;
};

export function originOf(host: string, port: number): string {
  return `http://${host.includes(":") ? `[${host}]` : host}:${port}`;
}

export function localOrigin(host: string, port: number): string {
  return originOf(isWildcard(host) ? "localhost" : host, port);
}

/** Running out of file descriptors passes only as connections end, so the next try waits a moment. */
const RELISTEN_DELAY = 250;

export async function listen(
  host: string,
  port: number,
  report: (error: unknown) => void,
): Promise<Listener> {
  const abort = new AbortController();
  let ready = Promise.withResolvers<Handler>();
  let handler: Handler | null = null;
  let interim: Interim | undefined;
  const bound = Promise.withResolvers<number>();

  function serveOn(port: number): Promise<void> {
    return Deno.serve(
      {
        hostname: host,
        port,
        signal: abort.signal,
        // Deno 1 always compresses text for a client that accepts it. Deno 2 must be asked.
        automaticCompression: true,
        onListen: (address) => bound.resolve(address.port),
        onError(error) {
          report(error);
          return refuse("server-error");
        },
      },
      (request, { remoteAddr: { hostname } }) =>
        handler
          ? handler(request, hostname)
          : interim?.(request, hostname) ?? ready.promise.then((next) => next(request, hostname)),
    ).finished;
  }

  /** Deno closes the port when one `accept` fails, as it does for a connection that was reset while queued. */
  async function keepServing(first: Promise<void>, port: number): Promise<void> {
    let reported = "";
    for (let serve = () => first; !abort.signal.aborted; serve = () => serveOn(port)) {
      try {
        await serve();
      } catch (error) {
        if (String(error) !== reported) report(error);
        reported = String(error);
      }
      if (!abort.signal.aborted) await delay(RELISTEN_DELAY);
    }
  }

  const first = serveOn(port);
  const boundPort = await bound.promise;
  const finished = keepServing(first, boundPort);
  return {
    host,
    port: boundPort,
    origin: localOrigin(host, boundPort),
    serve: (next) => ready.resolve(handler = next),
    hold(meanwhile) {
      interim = meanwhile;
      if (handler) ready = Promise.withResolvers();
      handler = null;
    },
    close() {
      abort.abort();
      return finished;
    },
  };
}
