// Seats that the player has given up, kept until the host has heard of it, however long it is out of reach.
import * as v from "valibot";
import { type Leave, LeaveSchema } from "../../../game/room/protocol.ts";
import { Stored } from "../storage/stored.ts";
import { HostConnection } from "./host_connection.ts";

const waiting = new Stored("waiting-leaves", v.array(LeaveSchema), []);
/** By member. */
const sending = new Map<string, HostConnection>();

export function sendLeave(leave: Leave): void {
  waiting.update((all) => [...all, leave]);
  sendWaitingLeaves();
}

/** A player who goes back into a room before the host has heard that they left keeps their seat. */
export function withdrawLeave(room: string, token: string): void {
  for (const leave of waiting.value) if (leave.room === room && leave.token === token) forget(leave);
}

export function sendWaitingLeaves(): void {
  for (const leave of waiting.value) {
    if (sending.has(leave.member)) continue;
    const connection = new HostConnection({
      // Another tab may have withdrawn it meanwhile.
      greeting: () => waiting.value.some(({ member }) => member === leave.member) ? leave : { t: "ping" },
      message(message) {
        const isHeard = message.t === "bye" && message.why === "left";
        if (isHeard || !waiting.value.some(({ member }) => member === leave.member)) forget(leave);
      },
      down() {},
    });
    sending.set(leave.member, connection);
  }
}

function forget({ member }: Leave): void {
  sending.get(member)?.close();
  sending.delete(member);
  waiting.update((all) => all.filter((leave) => leave.member !== member));
}
