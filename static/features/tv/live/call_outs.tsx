// The banner under a match that calls out lead changes and finishers, one at a time and over no tile.
import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { Entrant } from "../../../../game/room/match.ts";
import { liveMatch, type RoomState } from "../../../../game/room/state.ts";
import { playSound } from "../../../core/audio/mod.ts";
import { nameOf } from "../../../core/format.ts";
import { Avatar } from "../../../ui/avatar.tsx";
import { Icon } from "../../../ui/icon.tsx";
import { teamName } from "../../series/teams.ts";
import type { RoomSession } from "../../room/session/room_session.ts";
import { type Call, Commentary } from "./commentary.ts";
import { t } from "../../../core/language.ts";

const CALL_TIME = 2800;
/** Moves that come within this long are judged together. */
const GATHER_TIME = 250;
const NAMES_CALLED = 2;

type Banner = { text: string; who?: Entrant };

export function CallOuts({ session }: { session: RoomSession }): JSX.Element {
  const [banner, setBanner] = useState<Banner | null>(null);
  useLayoutEffect(() => followMatches(session, setBanner), [session]);
  return (
    <div class="tv-calls" aria-live="polite">
      {banner && (
        <p key={banner.text} class="tv-call">
          {banner.who ? <Avatar who={banner.who} /> : <Icon name="flag" />}
          <span class="name">{banner.text}</span>
        </p>
      )}
    </div>
  );
}

/** Returns the function that stops it. */
function followMatches(session: RoomSession, show: (banner: Banner | null) => void): () => void {
  let followed: { number: number; commentary: Commentary; call?: Call | null } | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;

  function speak(): void {
    const { room, you } = session.replica;
    const match = room && liveMatch(room);
    const call = match && followed?.commentary.next(match, session.kind.standingsFor(match, room, you!));
    if (followed) followed.call = call;
    timer = call ? setTimeout(speak, CALL_TIME) : undefined;
    show(call ? bannerOf(call, room!) : null);
    if (call) playSound(call.is === "first" ? "go" : "join");
  }

  function follow(): void {
    const { room } = session.replica;
    const match = room && liveMatch(room);
    if (!match) return show(null);
    if (followed?.number !== match.number) {
      followed = { number: match.number, commentary: new Commentary(match, room.series?.teams ?? []) };
    }
    // The next call still waits its turn, so that a close race doesn't make the banner flicker.
    if (followed.call && !followed.commentary.holds(followed.call, match)) show(followed.call = null);
    timer ??= setTimeout(speak, GATHER_TIME);
  }

  follow();
  const stop = session.news.subscribe(({ applied }) => {
    follow();
    for (const { event } of applied) followed?.commentary.hear(event);
  });
  return () => (stop(), clearTimeout(timer));
}

function bannerOf(call: Call, room: RoomState): Banner {
  switch (call.is) {
    case "leads":
      return { text: t.tvLeads(nameOf(call.entrant)), who: call.entrant };
    case "first":
      return { text: t.tvFirst(nameOf(call.entrant)), who: call.entrant };
    case "team-leads":
      return { text: t.tvLeads(teamName(room.series!.teams[call.team])) };
    case "finished": {
      const names = call.entrants.slice(0, NAMES_CALLED).map(nameOf);
      return { text: t.tvFinish(names, call.entrants.length - names.length), who: call.entrants[0] };
    }
    case "time-added":
      return { text: t.tvMoreTime };
    case "closing":
      return { text: t.tvClosing };
  }
}
