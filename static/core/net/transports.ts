// The two ways to reach the host: a WebSocket, or server-sent events with POSTs in return.
import { apiUrl } from "./api.ts";

export type TransportEvents = { open(): void; frame(text: string): void; close(): void };
export type Transport = { send(text: string): void; close(): void };

const LAST_POST_TIME = 1000;

export function openSocket(events: TransportEvents): Transport {
  const socket = new WebSocket(apiUrl("socket").replace(/^http/, "ws"));
  socket.onopen = events.open;
  socket.onmessage = ({ data }) => events.frame(data);
  socket.onclose = events.close;
  return {
    send: (text) => void (socket.readyState === WebSocket.OPEN && socket.send(text)),
    close: () => socket.close(),
  };
}

/** One POST is in flight at a time, which keeps the messages in order. */
export function openStream(events: TransportEvents): Transport {
  const source = new EventSource(apiUrl("stream"));
  const waiting: string[] = [];
  let key = "";
  let sending: Promise<void> | null = null;

  async function drain(): Promise<void> {
    try {
      while (waiting.length > 0) {
        const response = await fetch(apiUrl(`stream/${key}`), {
          method: "POST",
          body: waiting.splice(0).join("\n"),
        });
        await response.text();
        if (!response.ok) events.close();
      }
    } catch {
      events.close();
    }
    sending = null;
  }

  source.addEventListener("key", ({ data }) => {
    key = data;
    events.open();
  });
  source.onmessage = ({ data }) => events.frame(data);
  source.onerror = events.close;
  return {
    send(text) {
      waiting.push(text);
      sending ??= drain();
    },
    close() {
      // The host forgets the key with the stream, so a last message such as "leave" must get there first.
      if (!sending) return source.close();
      sending.then(() => source.close());
      setTimeout(() => source.close(), LAST_POST_TIME);
    },
  };
}
