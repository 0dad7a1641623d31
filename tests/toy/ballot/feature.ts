// A toy room feature: a secret ballot, whose votes only their voter sees until it closes by itself.
import * as v from "valibot";
import type { RoomFeature } from "../../../game/room/feature.ts";

export const OPEN_FOR = 5000;

const VoteSchema = v.object({ do: v.literal("vote"), choice: v.string() });
type Vote = v.InferOutput<typeof VoteSchema>;
/** Each voter's choice. A hidden one is null. */
type Votes = Record<string, string | null>;

declare module "../../../game/room/state.ts" {
  interface RoomState {
    /** `closesAt` is null once it has closed. */
    ballot?: { votes: Votes; closesAt: number | null };
  }
}
declare module "../../../game/room/events.ts" {
  interface EventsByFeature {
    ballot: { is: "voted"; id: string; choice: string | null; at: number } | { is: "counted"; votes: Votes };
  }
}
declare module "../../../game/room/messages.ts" {
  interface CommandsByFeature {
    ballot: Vote;
  }
}

export const ballot: RoomFeature<Vote> = {
  commands: {
    schemas: [VoteSchema],
    judge: ({ room, sender, now }, { choice }) =>
      room.ballot?.closesAt === null
        ? { refused: "over" }
        : [{ is: "voted", id: sender.id, choice, at: now }],
  },

  apply(room, event) {
    if (event.is === "counted") room.ballot = { votes: event.votes, closesAt: null };
    if (event.is !== "voted") return;
    room.ballot ??= { votes: {}, closesAt: event.at + OPEN_FOR };
    room.ballot.votes[event.id] = event.choice;
  },

  timers: {
    due: ({ ballot }, now) =>
      now >= (ballot?.closesAt ?? Infinity) ? [{ is: "counted", votes: ballot!.votes }] : [],
    deadline: ({ ballot }) => ballot?.closesAt ?? Infinity,
  },

  view: {
    room(room, viewer) {
      if (!room.ballot?.closesAt) return room;
      const votes = Object.entries(room.ballot.votes).map((
        [id, choice],
      ) => [id, id === viewer ? choice : null]);
      return { ...room, ballot: { ...room.ballot, votes: Object.fromEntries(votes) } };
    },
    event: (_, event, viewer) =>
      event.is === "voted" && event.id !== viewer ? { ...event, choice: null } : event,
  },
};
