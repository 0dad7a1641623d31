// Tells the player what the owner, or the course of a series, has just changed for them.
import { entrantOf } from "../../../game/room/match.ts";
import { type Member, memberOf } from "../../../game/room/state.ts";
import { playSound } from "../../core/audio/mod.ts";
import { nameOf } from "../../core/format.ts";
import { announce, toast } from "../../ui/notices.tsx";
import { hasScreen } from "../room/match/reveal.ts";
import type { RoomSession } from "../room/session/room_session.ts";
import { describeSpan } from "./describe_rules.ts";
import { t } from "../../core/language.ts";

/** Returns the function that stops it. */
export function reportSeriesNews(session: RoomSession): () => void {
  let asked: Member["proposed"];
  return session.news.subscribe(({ applied }) => {
    const { room, you } = session.replica;
    if (!room?.series) return;
    const isAnswer = Boolean(asked);
    asked = memberOf(room, you)?.proposed;
    for (const { event } of applied) {
      switch (event.is) {
        case "paused":
          announce(t.seriesPaused);
          break;
        case "resumed":
          playSound("go");
          announce(t.go);
          break;
        case "time-added":
          toast(t.seriesTimeAdded(describeSpan(event.time)), "gold");
          break;
        case "closing":
          playSound("count");
          toast(t.seriesClosingNow, "gold");
          break;
        case "ended":
          // A fanfare from one phone would give the winner away before the TV has.
          playSound(event.verdict.winners.includes(you!) && !hasScreen(room) ? "win" : "draw");
          announce(t.seriesRoundOver);
          break;
        case "entered":
          if (event.id === you && event.at > 0 && entrantOf(room.match!, you)!.pairs === 0) {
            toast(t.seriesCameLate);
          }
          break;
        case "readmitted":
          if (room.owner === you) toast(t.consoleReadmitted);
          break;
        case "changed": {
          const { name, proposed } = event.changes;
          const member = memberOf(room, event.id);
          // A request that was granted in the same update is no news.
          if (proposed && member?.proposed && room.owner === you) announce(t.consoleNames);
          else if (member?.id === you && name && !proposed) toast(t.rosterNamed(nameOf(member)));
          else if (member?.id === you && proposed === null && isAnswer) toast(t.rosterDeclined);
        }
      }
    }
  });
}
