// Gets the player into a room, and hands over to the screens of its kind: matches, a series or the big screen.
import type { ComponentType, JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { type DeckSummary, formatDeckRef } from "../../../game/decks/deck.ts";
import type { SeriesRequest } from "../../../game/series/commands.ts";
import type { Settings } from "../../../game/room/settings.ts";
import { goToMenu, rename, replaceWith } from "../../core/navigation/history.ts";
import type { NewSeries, RoomRoute } from "../../core/navigation/routes.ts";
import { ask } from "../../core/net/api.ts";
import { followAddress, refreshInfo } from "../../core/net/directory.ts";
import { useAnswer } from "../../ui/asking.ts";
import { Button } from "../../ui/button.tsx";
import { useResource } from "../../ui/hooks.ts";
import { Message } from "../../ui/page.tsx";
import { useDownloads } from "./session/downloads.ts";
import { noteMatches } from "./session/match_history.ts";
import { MatchRoom } from "./match_room.tsx";
import { reportNews } from "./session/news.ts";
import { countOwnMoves } from "./match/own_tally.tsx";
import { useOwnTheme } from "./session/own_theme.ts";
import type { InRoom } from "./session/presence.ts";
import { RoomSession } from "./session/room_session.ts";
import { TurnedAway } from "./turned_away.tsx";
import { t } from "../../core/language.ts";

/** The screens of a series and the big screen build on this folder, so they are handed in. */
type Props = { route: RoomRoute; Series: ComponentType<InRoom>; BigScreen: ComponentType<InRoom> };

export function RoomScreen(props: Props): JSX.Element {
  const { deck, setup } = props.route;
  return deck ? <DeckRoom {...props} /> : <JoinedRoom {...props} changes={setup} />;
}

/** A room is made for a deck only if the host has it. */
function DeckRoom(props: Props): JSX.Element {
  const [deck, retry] = useAnswer(() => ask<DeckSummary>(`decks/${props.route.deck}?summary`));
  if (!deck) return <Message title={t.loading} isWait />;
  if (!("refused" in deck)) return <JoinedRoom {...props} changes={{ deck: formatDeckRef(deck) }} />;
  return (
    <Message title={deck.refused === "no-host" ? t.noHost : t.refusals["no-material"]}>
      {deck.refused === "no-host" && <Button onClick={retry}>{t.tryAgain}</Button>}
      <Button look="primary" onClick={() => replaceWith({ to: "decks" })}>{t.chooseAnotherDeck}</Button>
    </Message>
  );
}

/** `changes` are the settings that a new room starts with. */
function JoinedRoom(
  { route, Series, BigScreen, changes }: Props & { changes?: Partial<Settings> },
): JSX.Element {
  const as = route.screen ? "screen" : route.watch ? "watcher" : "player";
  const session = useResource(() =>
    new RoomSession(route.id, as, route.series && requestOf(route.series, changes))
  );
  const presence = session?.presence.value;
  useLayoutEffect(followAddress, []);
  const canShow = useDownloads(presence);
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
  if (presence && canShow) {
    const View = presence.me.role === "screen" ? BigScreen : presence.room.series ? Series : MatchRoom;
    return <View presence={presence} />;
  }
  const isCutOff = session?.isCutOff.value;
  return (
    <Message
      title={isCutOff ? t.noHost : t.joining}
      text={isCutOff ? t.noHostHelp : undefined}
      isWait={!isCutOff}
    >
      <Button onClick={goToMenu}>{t.menu}</Button>
    </Message>
  );
}

function requestOf({ level, cards, ...request }: NewSeries, chosen?: Partial<Settings>): SeriesRequest {
  const game = { ...level && { level }, ...chosen, ...chosen && cards && { cards } };
  return { ...request, game: level || chosen ? game : undefined };
}
