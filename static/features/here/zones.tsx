// The zones of a screen during a round, side by side, each with its player's board.
import type { JSX } from "preact";
import { entrantOf, type Match } from "../../../game/room/match.ts";
import { Board } from "../play/board.tsx";
import { useCountdown } from "../room/match/countdown.tsx";
import type { InRoom } from "../room/session/presence.ts";
import { useRoomGame } from "../room/session/room_game.ts";
import type { HereRoom } from "./seats/here_room.ts";

export function Zones({ here }: { here: HereRoom }): JSX.Element {
  return (
    <div class="zones">
      {here.zones.map(({ number, session }) => {
        const presence = session.presence.value;
        const match = presence?.room.match;
        const plays = match && entrantOf(match, presence.me.id);
        return (
          <section key={number} class="zone" data-zone={number}>
            {plays && <ZoneBoard key={`${match.number}/${plays.id}`} presence={presence} match={match} />}
          </section>
        );
      })}
    </div>
  );
}

function ZoneBoard({ presence, match }: InRoom & { match: Match }): JSX.Element {
  const game = useRoomGame(presence, match, entrantOf(match, presence.me.id)!.board);
  return <Board game={game} whose="own" covered={useCountdown(presence, match) > 0} />;
}
