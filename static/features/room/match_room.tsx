// A room of single matches: shows whichever of lobby, match and spectators' view is the player's at the moment.
import type { ComponentChildren, JSX } from "preact";
import { rulesOf } from "../../../game/puzzles.ts";
import { entrantOf, type Match } from "../../../game/room/match.ts";
import { liveMatch, type RoomState } from "../../../game/room/state.ts";
import { useLeaving } from "./leaving.tsx";
import { Lobby } from "./lobby/lobby.tsx";
import { MatchPlay } from "./match/match_play.tsx";
import type { InRoom } from "./session/presence.ts";
import { SpectatorView } from "./match/spectator_view.tsx";
import { t } from "../../core/language.ts";

/** `underNextMatch` is a place in the lobby for other features' buttons. */
export function MatchRoom(
  { presence, underNextMatch }: InRoom & { underNextMatch: ComponentChildren },
): JSX.Element {
  const { session, room, me } = presence;
  const { match } = room;

  const plays = Boolean(match && entrantOf(match, me.id));
  const isAtStake = plays && liveMatch(room) !== null;
  const { leave, question } = useLeaving(isAtStake, t.leaveMatch, t.leaveMatchHelp);

  const dismiss = (): void => session.dismissResult(match!.number);
  const showsMatch = match && session.dismissed.value !== match.number &&
    (session.latestMatchSeen === match.number || (plays && !hasLostPicture(room, match)));
  const View = plays ? MatchPlay : SpectatorView;
  return (
    <>
      {showsMatch
        ? (
          <View
            key={session.kind.matchKey(match)}
            presence={presence}
            match={match}
            onLeave={leave}
            onDismiss={dismiss}
          />
        )
        : <Lobby presence={presence} onLeave={leave} underNextMatch={underNextMatch} />}
      {question}
    </>
  );
}

/** The host deletes a room's photo once another picture is picked, so a reloaded page can't show that result. */
function hasLostPicture({ settings }: RoomState, { picture, rounds }: Match): boolean {
  const { hasPicture } = rulesOf(rounds[0].spec).setups;
  return hasPicture && picture.startsWith("room:") && picture !== settings.picture;
}
