// A room: gets the player in, and shows whichever of lobby, match and stands is theirs at the moment.
import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { entrantOf } from "../../../game/room/match.ts";
import type { CloseReason } from "../../../game/room/messages.ts";
import { liveMatch } from "../../../game/room/state.ts";
import { go, goToMenu, guardLeaving, rename, replaceWith } from "../../core/navigation/history.ts";
import { MENU, type RoomRoute, type Route } from "../../core/navigation/routes.ts";
import { followAddress, refreshInfo } from "../../core/net/directory.ts";
import { Button } from "../../ui/button.tsx";
import { Confirm } from "../../ui/dialog.tsx";
import { useChanges } from "../../ui/hooks.ts";
import { Message } from "../../ui/page.tsx";
import { t } from "../../core/wording/mod.ts";
import { BigScreen } from "./big_screen.tsx";
import { Lobby } from "./lobby.tsx";
import { MatchPlay } from "./match_play.tsx";
import { reportNews } from "./news.ts";
import { RoomSession } from "./room_session.ts";
import { SpectatorView } from "./spectator_view.tsx";

export function RoomScreen({ route }: { route: RoomRoute }): JSX.Element {
  const [session] = useState(() => new RoomSession(route.id, route.screen ? "screen" : "player"));
  /** The number of the match whose result the player has put away. */
  const [dismissed, setDismissed] = useState(0);
  const [leavingFor, setLeavingFor] = useState<Route | null>(null);
  /** The number of the latest match that was under way while the player was here. */
  const witnessed = useRef(0);
  useChanges(session);
  useLayoutEffect(followAddress, []);
  useLayoutEffect(() => {
    refreshInfo();
    const stopReporting = reportNews(session);
    return () => {
      stopReporting();
      session.leave();
    };
  }, []);

  const { room, me, closeReason } = session;
  const match = room?.match;
  const plays = Boolean(match && me && entrantOf(match, me.id)) && !closeReason;
  const isAtStake = plays && liveMatch(room!) !== null;
  useLayoutEffect(() => void (room && rename({ ...route, id: room.id })), [room?.id]);
  useLayoutEffect(() => isAtStake ? guardLeaving(setLeavingFor) : setLeavingFor(null), [isAtStake]);
  if (match && !match.verdict) witnessed.current = match.number;

  if (closeReason) return <TurnedAway session={session} why={closeReason} />;
  if (!room || !me) {
    return (
      <Message
        title={session.isCutOff ? t.noHost : t.joining}
        text={session.isCutOff ? t.noHostHelp : undefined}
      >
        <Button onClick={goToMenu}>{t.menu}</Button>
      </Message>
    );
  }
  if (me.role === "screen") return <BigScreen session={session} />;

  const leave = (): void => isAtStake ? setLeavingFor(MENU) : goToMenu();
  const dismiss = (): void => setDismissed(match!.number);
  const showsMatch = match && dismissed !== match.number && (plays || witnessed.current === match.number);
  const View = plays ? MatchPlay : SpectatorView;
  return (
    <>
      {showsMatch
        ? (
          <View
            key={`${match.number}/${match.startsAt}`}
            session={session}
            onLeave={leave}
            onDismiss={dismiss}
          />
        )
        : <Lobby session={session} onLeave={leave} />}
      {leavingFor && (
        <Confirm
          title={t.leaveMatch}
          text={t.leaveMatchHelp}
          action={t.leave}
          onConfirm={() => replaceWith(leavingFor)}
          onClose={() => setLeavingFor(null)}
        />
      )}
    </>
  );
}

/** The host has turned the player away, or ended their stay. */
function TurnedAway({ session, why }: { session: RoomSession; why: CloseReason }): JSX.Element {
  const primary = (label: string, onClick: () => void): JSX.Element => (
    <Button look="primary" onClick={onClick}>{label}</Button>
  );
  const gone = why === "no-such-room" || why === "room-broke";
  const [title, text] = t.closeReasons[why];
  return (
    <Message title={title} text={text}>
      {why === "full" || why === "under-way"
        ? primary(t.watch, () => session.connect("watcher"))
        : why === "replaced"
        ? primary(t.joinAsAnother, () => session.joinAsAnother())
        : why === "other-version"
        ? primary(t.reload, () => location.reload())
        : gone || why === "removed"
        ? primary(t.findRoom, () => go({ to: "together" }))
        : primary(t.tryAgain, () => session.connect())}
      {why === "replaced" && <Button onClick={() => session.connect()}>{t.playHere}</Button>}
      <Button look="quiet" onClick={goToMenu}>{t.menu}</Button>
    </Message>
  );
}
