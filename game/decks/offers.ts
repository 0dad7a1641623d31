// Photos that guests offer for a room's tiles, and the owner's answers.
import * as v from "valibot";
import { UlidSchema } from "../core/json.ts";
import { LIMITS } from "../core/limits.ts";
import type { Judgement, RoomEvent } from "../room/events.ts";
import type { CommandContext, RoomFeature } from "../room/feature.ts";
import { type Member, memberOf, type RoomState } from "../room/state.ts";
import { PhotoIdSchema } from "./deck.ts";

/** `accepted` is absent until the owner has answered. */
export type Offer = { photo: string; accepted?: boolean };

const OfferSchema = v.object({ do: v.literal("offer"), photo: PhotoIdSchema });
const AnswerSchema = v.object({
  do: v.literal("answer-offer"),
  id: UlidSchema,
  photo: PhotoIdSchema,
  accepted: v.boolean(),
});
type Answer = v.InferOutput<typeof AnswerSchema>;
type OfferCommand = v.InferOutput<typeof OfferSchema> | Answer;

declare module "../room/state.ts" {
  interface Member {
    offers?: Offer[];
  }
}
declare module "../room/messages.ts" {
  interface CommandsByFeature {
    offers: OfferCommand;
  }
  interface RefusalsByFeature {
    offers: "too-many-offers";
  }
}

export const offersFeature: RoomFeature<OfferCommand> = {
  commands: {
    schemas: [OfferSchema, AnswerSchema],
    judge: (context, command) =>
      command.do === "offer" ? judgeOffer(context, command.photo) : judgeAnswer(context, command),
  },
  apply: withholdDeclined,
};

/** The room itself keeps what was declined, so the answer holds in every round, and after the guest has gone. */
function withholdDeclined(room: RoomState, event: RoomEvent): void {
  if (event.is !== "changed") return;
  for (const { photo, accepted } of memberOf(room, event.id)?.offers ?? []) {
    const { withheld = [] } = room;
    if (accepted === false && !withheld.includes(photo)) {
      room.withheld = [...withheld, photo].slice(-LIMITS.seriesSeats * LIMITS.photoOffers);
    } else if (accepted && event.changes.offers && withheld.includes(photo)) {
      room.withheld = withheld.filter((other) => other !== photo);
    }
  }
}

/** An owner who has switched the chat off wants no photos from guests either. Their own need no answer. */
function judgeOffer({ room, sender }: CommandContext, photo: string): Judgement {
  const { offers = [] } = sender;
  const isOwner = room.owner === sender.id;
  if (sender.role === "screen") return { refused: "not-allowed" };
  if (!room.settings.chat && !isOwner) return { refused: "chat-off" };
  if (offers.some((offer) => offer.photo === photo)) return [];
  if (offers.length >= LIMITS.photoOffers) return { refused: "too-many-offers" };
  if (!isOwner) return withOffers(sender, [...offers, { photo }]);
  return [...answerAll(room, photo, true), ...withOffers(sender, [...offers, { photo, accepted: true }])];
}

function judgeAnswer({ room, sender }: CommandContext, { id, photo, accepted }: Answer): Judgement {
  if (room.owner !== sender.id) return { refused: "not-owner" };
  const member = memberOf(room, id);
  if (!member?.offers?.some((offer) => offer.photo === photo)) return { refused: "no-such-player" };
  return answerAll(room, photo, accepted);
}

/** Two people may offer the same photo, and it has one answer. */
function answerAll({ members }: RoomState, photo: string, accepted: boolean): RoomEvent[] {
  return members.flatMap((member) =>
    member.offers?.some((offer) => offer.photo === photo)
      ? withOffers(member, member.offers.map((offer) => offer.photo === photo ? { photo, accepted } : offer))
      : []
  );
}

function withOffers({ id }: Member, offers: Offer[]): RoomEvent[] {
  return [{ is: "changed", id, changes: { offers } }];
}
