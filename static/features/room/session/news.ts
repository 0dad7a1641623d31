// Tells the player what has just happened in their room, by toast, sound and the live region.
import type { RoomEvent } from "../../../../game/room/events.ts";
import { entrantOf } from "../../../../game/room/match.ts";
import { sharesBoard } from "../../../../game/room/mode.ts";
import { modeOf } from "../../../../game/room/settings.ts";
import { liveMatch, type Member, memberOf, type RoomState, seatedIn } from "../../../../game/room/state.ts";
import { removalIn } from "../../../../game/round/round.ts";
import { explainRefusal } from "../../../board/feedback.ts";
import { type Outlet, PAGE_OUTLET } from "../../../board/outlet.ts";
import { playSound } from "../../../core/audio/mod.ts";
import { nameOf } from "../../../core/format.ts";
import { announce, toast } from "../../../ui/notices.tsx";
import type { RoomKind } from "../room_kind.ts";
import type { RoomSession } from "./room_session.ts";
import { t } from "../../../core/language.ts";

/** Returns the function that stops it. */
export function reportNews(session: RoomSession): () => void {
  /** Those who were seated before this news, since one who has left is no longer in the room. */
  let seated: Member[] = [];

  const stop = session.news.subscribe(({ applied }) => {
    const { room, you } = session.replica;
    if (!room) return;
    const { kind } = session;
    const events = applied.map(({ event }) => event).filter((event) => kind.concerns(event, room, you));
    for (const event of events) report(event, room, you);
    // One toast, since an owner's leaving and the new owner come together and the second would hide the first.
    const changes = events.flatMap((event) => describeParting(event, room, you, seated, kind) ?? []);
    if (changes.length > 0) toast(changes.join(" · "));
    seated = seatedIn(room);
  });
  const stopPlay = reportPlay(session, PAGE_OUTLET);
  return () => (stop(), stopPlay());
}

/** Only what concerns this seat's own play: attacks, calls and refusals. Returns the function that stops it. */
export function reportPlay(session: RoomSession, outlet: Outlet): () => void {
  /** Who took each tile of the shared board, for the player who was a moment too late. */
  const takers = new Map<number, string>();

  return session.news.subscribe(({ applied, refused }) => {
    const { room, you } = session.replica;
    if (!room) return;
    for (const { event, effects } of applied) {
      if (event.is === "started") takers.clear();
      const mover = event.is === "played" && entrantOf(room.match!, event.id);
      if (mover && sharesBoard(modeOf(room.match!))) {
        const isOwnTable = mover.board === entrantOf(room.match!, you)?.board;
        const removal = isOwnTable ? removalIn({ round: room.match!.rounds[mover.board], effects }) : null;
        for (const piece of removal?.pieces ?? []) takers.set(piece, nameOf(mover));
      }
      if (session.kind.concerns(event, room, you)) reportInMatch(event, room, you, outlet);
    }
    if (!refused) return;
    const action = refused.command.do === "play" ? refused.command.action : null;
    const taker = action?.do === "pair" && (takers.get(action.a) ?? takers.get(action.b));
    if (taker) outlet.toast(t.takenBy(taker));
    else explainRefusal(refused.code, outlet);
  });
}

function describeParting(
  event: RoomEvent,
  room: RoomState,
  you: string | null,
  seated: Member[],
  kind: RoomKind,
): string | null {
  if (event.is === "owner") {
    const maker = room.members.find(({ maker }) => maker);
    if (event.id === you) return maker && maker.id !== you ? t.youStandIn(nameOf(maker)) : t.youOwnRoom;
    return memberOf(room, event.id)?.maker ? t.ownerIsBack(nameOf(maker!)) : null;
  }
  if (event.is !== "left" || event.id === you) return null;
  const entrant = room.match && entrantOf(room.match, event.id);
  const member = seated.find(({ id }) => id === event.id);
  // Zones change hands in plain sight.
  if (member?.zone) return null;
  if (event.why === "removed" && member) return t.wasRemoved(nameOf(member));
  if (entrant?.forfeited) return kind.describeLeaver(nameOf(entrant));
  return !liveMatch(room) && member ? t.hasLeft(nameOf(member)) : null;
}

function report(event: RoomEvent, room: RoomState, you: string | null): void {
  switch (event.is) {
    case "joined":
      if (event.member.role !== "seated") return;
      playSound("join");
      return announce(t.joined(nameOf(event.member)));
    case "settings":
      if (room.owner !== you) toast(t.settingsChanged);
      return;
    case "said":
      if (event.line.from.id !== you && !memberOf(room, you)?.needs) playSound("chat");
  }
}

function reportInMatch(event: RoomEvent, room: RoomState, you: string | null, outlet: Outlet): void {
  const entrantName = (id: string): string => nameOf(entrantOf(room.match!, id)!);
  switch (event.is) {
    case "attacked": {
      const { kind, from } = event.attack;
      if (event.id === you) {
        outlet.play("attack");
        outlet.toast(t.attackedBy(entrantName(from), t.attacks[kind]));
      } else if (from === you) outlet.toast(t.youAttacked(entrantName(event.id), t.attacks[kind]), "gold");
      return;
    }
    case "shuffle-called": {
      const caller = event.shuffle && entrantOf(room.match!, event.shuffle.by);
      if (caller) outlet.toast(t.shuffleCalled(nameOf(caller)), "gold");
    }
  }
}
