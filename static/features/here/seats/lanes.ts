// Lets the zones of a screen share its lead's connection to the host, each in a lane of it.
import type { ClientMessage, ServerMessage } from "../../../../game/room/messages.ts";
import type { ConnectionEvents } from "../../../core/net/host_connection.ts";
import { type Carrier, type OpenConnection, OWN_CONNECTION } from "../../room/session/host_link.ts";

/** A lane that the host has closed without a word is opened again after this long. */
const REOPEN_AFTER = 500;

/** The `lead` must connect first. The zones come in whenever it has been welcomed. */
export type Carriers = { lead: Carrier; zones: Carrier; dispose?(): void };

export function sharedConnection(host = OWN_CONNECTION): Carriers {
  /** Each lane's number on the present connection, or null while it waits for one. */
  const lanes = new Map<ConnectionEvents, number | null>();
  let connection: OpenConnection;
  let isUp = false;
  let lastNumber = 0;

  function send(events: ConnectionEvents, message: ClientMessage | null): void {
    const lane = lanes.get(events);
    if (lane) connection.send({ t: "lane", lane, frame: message && JSON.stringify(message) });
  }

  function openWaiting(): void {
    for (const [events, lane] of lanes) {
      if (lane || !isUp) continue;
      lanes.set(events, ++lastNumber);
      send(events, events.greeting());
    }
  }

  function lose(events: ConnectionEvents, since: number): void {
    lanes.set(events, null);
    events.down(since);
  }

  function loseAll(since: number): void {
    isUp = false;
    for (const events of lanes.keys()) lose(events, since);
  }

  function hear(lane: number, frame: string | null): void {
    const [events] = [...lanes].find(([, number]) => number === lane) ?? [];
    if (!events) return;
    if (frame === null) return void (lose(events, 0), setTimeout(openWaiting, REOPEN_AFTER));
    for (const line of frame.split("\n")) {
      const message: ServerMessage = (events.unpack ?? JSON.parse)(line);
      if (lanes.get(events) !== lane) return;
      if (message.t === "beat" && message.ask) send(events, { t: "pong" });
      events.message(message);
    }
  }

  function connectLead(events: ConnectionEvents): OpenConnection {
    const own = connection = host.connect({
      ...events,
      message(message) {
        if (message.t === "lane") return hear(message.lane, message.frame);
        isUp ||= message.t === "welcome";
        events.message(message);
        if (message.t === "welcome") openWaiting();
      },
      down: (since) => (loseAll(since), events.down(since)),
    });
    return { send: (message) => own.send(message), close: () => (own.close(), loseAll(0)) };
  }

  function connectZone(events: ConnectionEvents): OpenConnection {
    lanes.set(events, null);
    openWaiting();
    return {
      send: (message) => send(events, message),
      close: () => void (send(events, null), lanes.delete(events)),
    };
  }

  return {
    lead: { ...host, connect: connectLead },
    zones: { ...host, connect: connectZone },
  };
}
