// What the server's HTTP routes answer, as both ends know it.
import type { RecordRefusal } from "./round/record.ts";

/** A refusal's body is `{ refused, message }`; the message is English, and the page words the code itself. */
export type ApiRefusal =
  | RecordRefusal
  | "repeated"
  | "records-full"
  | "not-kept"
  | "not-found"
  | "no-such-room"
  | "not-owner"
  | "under-way"
  | "not-a-jpeg"
  | "pictures-full"
  | "bad-request"
  | "too-large"
  | "too-many-requests"
  | "too-many-connections"
  | "wrong-host"
  | "wrong-origin"
  | "host-only"
  | "server-error";

/** `origin` is what other devices should open, or null while the PC is on no network. */
export type Info = { origin: string | null; isHost: boolean; today: string; keeping: boolean };

/** Why records aren't being kept, or that a damaged database was replaced. */
export type StoreProblem = "unwritable" | "newer" | "damaged";

export type HostStatus = {
  /** Best first. */
  addresses: { adapter: string; address: string }[];
  chosen: string | null;
  origin: string | null;
  devices: number;
  /** Milliseconds since another device was last connected, or since the start. */
  aloneFor: number;
  dataFolder: string;
  picturesFolder: string;
  problem: StoreProblem | null;
};
