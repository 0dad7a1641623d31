// A room: gets the player in, and shows whichever of lobby, match and spectators' view is theirs at the moment.
import type { ComponentType, JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { type DeckSummary, formatDeckRef } from "../../../game/decks/deck.ts";
import { rulesOf } from "../../../game/puzzles.ts";
import { entrantOf, type Match } from "../../../game/room/match.ts";
import type { CloseReason } from "../../../game/room/messages.ts";
import type { SeriesRequest } from "../../../game/room/series/commands.ts";
import type { Settings } from "../../../game/room/settings.ts";
import { liveMatch, type RoomState } from "../../../game/room/state.ts";
import { go, goToMenu, rename, replaceWith } from "../../core/navigation/history.ts";
import type { NewSeries, RoomRoute } from "../../core/navigation/routes.ts";
import { ask } from "../../core/net/api.ts";
import { followAddress, refreshInfo } from "../../core/net/directory.ts";
import { Button } from "../../ui/button.tsx";
import { useLoaded, useResource } from "../../ui/hooks.ts";
import { onDemand } from "../../ui/on_demand.tsx";
import { Message } from "../../ui/page.tsx";
import { useDownloads } from "./downloads.ts";
import { useLeaving } from "./leaving.tsx";
import { Lobby } from "./lobby.tsx";
import { noteMatches } from "./match_history.ts";
import { MatchPlay } from "./match_play.tsx";
import { reportNews } from "./news.ts";
import { countOwnMoves } from "./own_tally.tsx";
import { useOwnTheme } from "./own_theme.ts";
import type { InRoom } from "./presence.ts";
import { matchKey } from "./room_game.ts";
import { RoomSession } from "./room_session.ts";
import { SpectatorView } from "./spectator_view.tsx";
import { t } from "./wording/mod.ts";

/** The screens of a series and the big screen build on this folder, so they are handed in. */
type Props = { route: RoomRoute; Series: ComponentType<InRoom>; BigScreen: ComponentType<InRoom> };

/** A room is made for a deck only if the host has it. */
const NeedsProof = onDemand(async () => (await import("../players/taking_over.tsx")).NeedsProof);

export function RoomScreen(props: Props): JSX.Element {
  const { route } = props;
  const deck = useLoaded(async () => route.deck && await ask<DeckSummary>(`decks/${route.deck}?summary`), []);
  if (!route.deck) return <Stay {...props} changes={route.setup} />;
  if (!deck) return <Message title={t.loading} />;
  if (!("refused" in deck)) return <Stay {...props} changes={{ deck: formatDeckRef(deck) }} />;
  return (
    <Message title={deck.refused === "no-host" ? t.noHost : t.refusals["no-material"]}>
      <Button look="primary" onClick={() => replaceWith({ to: "decks" })}>{t.chooseAnotherDeck}</Button>
    </Message>
  );
}

/** `changes` are the settings that a new room starts with. */
function Stay({ route, Series, BigScreen, changes }: Props & { changes?: Partial<Settings> }): JSX.Element {
  const as = route.screen ? "screen" : route.watch ? "watcher" : "player";
  const session = useResource(() =>
    new RoomSession(route.id, as, route.series && requestOf(route.series, changes))
  );
  const presence = session?.presence.value;
  useLayoutEffect(followAddress, []);
  useDownloads(presence);
  useOwnTheme(presence);
  useLayoutEffect(
    () => void (presence && changes && !route.series && session!.do({ do: "settings", changes })),
    [
      presence?.room.id,
    ],
  );
  useLayoutEffect(() => void refreshInfo(), []);
  useLayoutEffect(() => session ? countOwnMoves(session) : undefined, [session]);
  useLayoutEffect(() => session ? noteMatches(session) : undefined, [session]);
  useLayoutEffect(() => session ? reportNews(session) : undefined, [session]);
  useLayoutEffect(() => void (presence && rename({ ...route, id: presence.room.id })), [presence?.room.id]);

  if (session?.closeReason.value) return <TurnedAway session={session} why={session.closeReason.value} />;
  if (presence) {
    const View = presence.me.role === "screen" ? BigScreen : presence.room.series ? Series : Inside;
    return <View presence={presence} />;
  }
  const isCutOff = session?.isCutOff.value;
  return (
    <Message title={isCutOff ? t.noHost : t.joining} text={isCutOff ? t.noHostHelp : undefined}>
      <Button onClick={goToMenu}>{t.menu}</Button>
    </Message>
  );
}

function requestOf({ level, cards, ...request }: NewSeries, chosen?: Partial<Settings>): SeriesRequest {
  const game = { ...level && { level }, ...chosen, ...chosen && cards && { cards } };
  return { ...request, game: level || chosen ? game : undefined };
}

function Inside({ presence }: InRoom): JSX.Element {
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
            key={matchKey(match)}
            presence={presence}
            match={match}
            onLeave={leave}
            onDismiss={dismiss}
          />
        )
        : <Lobby presence={presence} onLeave={leave} />}
      {question}
    </>
  );
}

/** The host deletes a room's photo once another picture is picked, so a reloaded page can't show that result. */
function hasLostPicture({ settings }: RoomState, { picture, rounds }: Match): boolean {
  const { hasPicture = false } = rulesOf(rounds[0].spec);
  return hasPicture && picture.startsWith("room:") && picture !== settings.picture;
}

/** The host has turned the player away, or ended their stay. */
function TurnedAway({ session, why }: { session: RoomSession; why: CloseReason }): JSX.Element {
  const primary = (label: string, onClick: () => void): JSX.Element => (
    <Button look="primary" onClick={onClick}>{label}</Button>
  );
  if (why === "needs-proof") return <NeedsProof room={session.id} onProved={() => session.connect()} />;
  const gone = why === "no-such-room" || why === "room-broke";
  const [title, text] = t.closeReasons[why];
  const { room, you } = session.replica;
  // A teacher who joined as another player would be a pupil, and nobody would lead the class.
  const isTeacher = why === "replaced" && room?.series?.kind === "class" && room.owner === you;
  if (isTeacher || (why === "removed" && session.isSeries)) {
    return (
      <Message title={title} text={isTeacher ? t.ledElsewhere : t.awaitReadmission}>
        {primary(isTeacher ? t.leadHere : t.tryAgain, () => session.connect())}
        {isTeacher && <Button onClick={() => session.joinAsAnother()}>{t.joinAsAnother}</Button>}
        <Button look="quiet" onClick={goToMenu}>{t.menu}</Button>
      </Message>
    );
  }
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
      {why === "removed" && <Button onClick={() => session.connect()}>{t.tryAgain}</Button>}
      {why === "replaced" && <Button onClick={() => session.connect()}>{t.playHere}</Button>}
      <Button look="quiet" onClick={goToMenu}>{t.menu}</Button>
    </Message>
  );
}
