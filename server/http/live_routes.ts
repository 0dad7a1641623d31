// The two ways to carry the room protocol: a WebSocket, or server-sent events with POSTs in return.
import { LIMITS } from "../../game/limits.ts";
import type { Connection } from "../live/connection.ts";
import type { Switchboard } from "../live/switchboard.ts";
import { json, refuse, SAFE_HEADERS } from "./answers.ts";
import { readBody } from "./body.ts";
import type { Call, Route } from "./router.ts";

const encoder = new TextEncoder();

export function liveRoutes(switchboard: Switchboard): Route[] {
  /** Event streams by their secret key. */
  const streams = new Map<string, Connection>();

  function openSocket({ request, peer, isHost }: Call): Response {
    const caller = { peer, isHost: isHost() };
    let upgrade: Deno.WebSocketUpgrade;
    try {
      // The switchboard keeps its own heartbeat, which serves both transports.
      upgrade = Deno.upgradeWebSocket(request, { idleTimeout: 0 });
    } catch {
      return refuse("bad-request");
    }
    const { socket, response } = upgrade;
    socket.onopen = () => {
      const connection = switchboard.connect(caller, {
        send: (text) => void (socket.readyState === WebSocket.OPEN && socket.send(text)),
        backlog: () => socket.bufferedAmount,
        close: () => socket.close(),
      });
      socket.onmessage = ({ data }) => switchboard.receive(connection, typeof data === "string" ? data : "");
      socket.onclose = socket.onerror = () => switchboard.closed(connection);
    };
    return response;
  }

  function openStream({ peer, isHost }: Call): Response {
    const key = crypto.randomUUID().replaceAll("-", "") + crypto.randomUUID().slice(0, 8);
    let connection: Connection;
    let state: "open" | "draining" | "closed" = "open";
    /** The stream is closed only once it is empty, since nothing would tell when that is afterwards. */
    function closeIfDrained(controller: ReadableStreamDefaultController): void {
      if (state !== "draining" || controller.desiredSize! < 0) return;
      state = "closed";
      controller.close();
    }
    const body = new ReadableStream<Uint8Array>({
      start(controller) {
        controller.enqueue(encoder.encode(`event: key\ndata: ${key}\n\n`));
        connection = switchboard.connect({ peer, isHost: isHost() }, {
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
        if (state === "closed") switchboard.closed(connection);
      },
      cancel() {
        state = "closed";
        switchboard.closed(connection);
      },
    }, new ByteLengthQueuingStrategy({ highWaterMark: 0 }));
    // `no-transform` keeps the stream from being compressed, which would hold events back.
    const headers = {
      ...SAFE_HEADERS,
      "content-type": "text/event-stream",
      "cache-control": "no-store, no-transform",
    };
    return new Response(body, { headers });
  }

  async function post({ request, param }: Call): Promise<Response> {
    const connection = streams.get(param);
    if (!connection) return refuse("not-found");
    const body = await readBody(request, LIMITS.requestBody);
    if (body instanceof Response) return body;
    for (const line of new TextDecoder().decode(body).trim().split("\n")) {
      switchboard.receive(connection, line);
    }
    return json({});
  }

  return [
    { method: "GET", path: "/api/socket", answer: openSocket },
    { method: "GET", path: "/api/stream", answer: openStream },
    { method: "POST", path: "/api/stream/*", answer: post },
  ];
}
