// The routes into rooms: finding one by its code, and the two ways to carry the room protocol, which are a
// WebSocket, or server-sent events with POSTs in return.
import { SERVER_LIMITS } from "../limits.ts";
import { CodeGuesses } from "./code_guesses.ts";
import type { Caller, Connection } from "./connection.ts";
import type { Services } from "../services.ts";
import { json, refuse, SAFE_HEADERS } from "../http/answers.ts";
import { bytesBody } from "../http/body.ts";
import { type Env, Routes } from "../http/router.ts";

const encoder = new TextEncoder();

export function liveRoutes({ connections, rooms }: Services): Routes {
  /** Event streams by their secret key. */
  const streams = new Map<string, Connection>();
  const guesses = new CodeGuesses();

  function openSocket(request: Request, caller: Caller): Response {
    let upgrade: Deno.WebSocketUpgrade;
    try {
      // `Connections` keeps its own heartbeat, which serves both transports.
      upgrade = Deno.upgradeWebSocket(request, { idleTimeout: 0 });
    } catch {
      return refuse("bad-request");
    }
    const { socket, response } = upgrade;
    // A listener takes a third less memory than a handler such as `onmessage`.
    socket.addEventListener("open", () => {
      const connection = connections.connect(caller, {
        send: (text) => void (socket.readyState === WebSocket.OPEN && socket.send(text)),
        backlog: () => socket.bufferedAmount,
        close: () => socket.close(),
      });
      socket.addEventListener("message", ({ data }) => {
        connections.receive(connection, typeof data === "string" ? data : "");
      });
      const closed = (): void => connections.closed(connection);
      socket.addEventListener("close", closed);
      socket.addEventListener("error", closed);
    }, { once: true });
    return response;
  }

  function openStream(caller: Caller): Response {
    const key = crypto.randomUUID().replaceAll("-", "") + crypto.randomUUID().slice(0, 8);
    let connection: Connection;
    let state: "open" | "draining" | "closed" = "open";
    /** Closes the stream only once it is empty, because a closed stream no longer reports that it has drained. */
    function closeIfDrained(controller: ReadableStreamDefaultController): void {
      if (state !== "draining" || controller.desiredSize! < 0) return;
      state = "closed";
      controller.close();
    }
    const body = new ReadableStream<Uint8Array>({
      start(controller) {
        controller.enqueue(encoder.encode(`event: key\ndata: ${key}\n\n`));
        connection = connections.connect(caller, {
          send(text) {
            if (state !== "open") return;
            controller.enqueue(encoder.encode(`data: ${text.replaceAll("\n", "\ndata: ")}\n\n`));
          },
          backlog: () => -controller.desiredSize!,
          close() {
            streams.delete(key);
            if (state === "open") state = "draining";
            closeIfDrained(controller);
          },
        });
        if (state === "open") streams.set(key, connection);
      },
      pull(controller) {
        closeIfDrained(controller);
        if (state === "closed") connections.closed(connection);
      },
      cancel() {
        state = "closed";
        connections.closed(connection);
      },
    }, new ByteLengthQueuingStrategy({ highWaterMark: 0 }));
    // `no-transform` keeps the stream from being compressed, which would hold events back.
    const headers = {
      ...SAFE_HEADERS,
      "content-type": "text/event-stream",
      "cache-control": "no-store, no-transform",
      // Or nginx would collect the events before passing them on.
      "x-accel-buffering": "no",
    };
    return new Response(body, { headers });
  }

  return new Routes()
    .get("/api/codes/:code", (c) => {
      const [code, now] = [c.req.param("code"), rooms.clock.now()];
      const id = rooms.registry.roomWithCode(code);
      // The start screen shows a listed room to everyone, so its code is no secret.
      const isFree = c.env.isHost() || (id !== null && rooms.registry.rooms.get(id)!.state.settings.listed);
      const wait = isFree ? 0 : guesses.wait(c.env.sender(), now);
      if (wait > 0) return refuse({ refused: "too-many-requests", wait });
      if (id) return json({ id });
      if (!isFree && /^\d{4}$/.test(code)) guesses.noteMiss(c.env.sender(), code, now);
      return refuse("no-such-room");
    })
    .get("/api/socket", (c) => openSocket(c.req.raw, callerOf(c.env)))
    .get("/api/stream", (c) => openStream(callerOf(c.env)))
    .post(
      "/api/stream/:key",
      async (c, next) => streams.has(c.req.param("key")) ? await next() : refuse("not-found"),
      bytesBody(SERVER_LIMITS.requestBody),
      (c) => {
        // The stream may have ended while the body was arriving.
        const connection = streams.get(c.req.param("key"));
        const messages = new TextDecoder().decode(c.var.body).trim().split("\n");
        if (connection) { for (const message of messages) connections.receive(connection, message); }
        return json({});
      },
    );
}

function callerOf({ peer, isHost, url }: Env["Bindings"]): Caller {
  return { peer, isHost: isHost(), address: url.host };
}
