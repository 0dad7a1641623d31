// Photos that guests offer for the room's tiles, and the owner's answers.
import { LIMITS } from "../core/limits.ts";
import type { Judgement, RoomEvent } from "../room/events.ts";
import { type Member, memberOf, type Offer, type RoomState } from "../room/state.ts";

/** They travel as a change to their member, which a client that knows no offers can follow. */
function withOffers({ id }: Member, offers: Offer[]): RoomEvent[] {
  return [{ is: "changed", id, changes: { offers } }];
}

/** An owner who has switched the chat off wants no photos from guests either. Their own need no answer. */
export function judgeOffer(room: RoomState, member: Member, photo: string): Judgement {
  const { offers = [] } = member;
  const isOwner = room.owner === member.id;
  if (member.role === "screen") return { refused: "not-allowed" };
  if (!room.settings.chat && !isOwner) return { refused: "chat-off" };
  if (offers.some((offer) => offer.photo === photo)) return [];
  if (offers.length >= LIMITS.photoOffers) return { refused: "too-many-offers" };
  return withOffers(member, [...offers, isOwner ? { photo, accepted: true } : { photo }]);
}

export function judgeAnswer(room: RoomState, id: string, photo: string, accepted: boolean): Judgement {
  const member = memberOf(room, id);
  if (!member?.offers?.some((offer) => offer.photo === photo)) return { refused: "no-such-player" };
  return withOffers(
    member,
    member.offers.map((offer) => offer.photo === photo ? { photo, accepted } : offer),
  );
}
