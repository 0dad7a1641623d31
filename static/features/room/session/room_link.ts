// What a seat is handed: the way to its room, whatever carries the messages, and a store for its unanswered commands.
import type { ReadonlySignal } from "@preact/signals";
import * as v from "valibot";
import type { ClientMessage, ServerMessage } from "../../../../game/room/messages.ts";
import { CountSchema } from "../../../../game/core/json.ts";
import { HeldSchema } from "../../../../game/room/replica.ts";
import { Stored } from "../../../core/storage/stored.ts";

export type RoomLink = {
  readonly room: string;
  /** The secret that proves the seat. */
  readonly token: string;
  /** Whether the room has been out of reach for a while. */
  readonly isCutOff: ReadonlySignal<boolean>;
  open(listener: LinkListener): void;
  send(message: ClientMessage): void;
  /** Closes the link and gives up this member's seat. The member is null if nobody was let in. */
  leave(member: string | null): void;
};

export type LinkListener = {
  /** The link asks to be let in anew, so what was known of the room no longer holds. */
  entering(): void;
  receive(message: ServerMessage): void;
  /** The room is out of reach for now. */
  offline(): void;
  /** The room has turned the visitor away or ended their stay. */
  closed(): void;
  /** Whether someone who was removed from this room may yet be let back in. */
  mayBeReadmitted(): boolean;
};

export const KeptSchema = v.object({
  room: v.string(),
  held: HeldSchema,
  /** The number of the match whose result the player has put away. */
  dismissed: v.optional(CountSchema),
});
export type Kept = v.InferOutput<typeof KeptSchema>;

export type HeldStore = { readonly value: Kept | null; set(kept: Kept | null): void };

export const heldInTab: HeldStore = new Stored("held", v.nullable(KeptSchema), null, "sessionStorage");
