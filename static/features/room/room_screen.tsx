// Gets the player into a room, and then hands over to the screens of its kind.
import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { Hello } from "../../../game/room/messages.ts";
import type { Settings } from "../../../game/room/settings.ts";
import type { RoomState } from "../../../game/room/state.ts";
import { THEMES } from "../../art/tiles/face.ts";
import { goToMenu, rename } from "../../core/navigation/history.ts";
import type { RoomRoute } from "../../core/navigation/routes.ts";
import { followAddress, refreshInfo } from "../../core/net/directory.ts";
import { preferences } from "../../core/storage/preferences.ts";
import { Button } from "../../ui/button.tsx";
import { useResource } from "../../ui/hooks.ts";
import { Message } from "../../ui/page.tsx";
import { countOwnMoves } from "./match/own_tally.tsx";
import type { RoomKind } from "./room_kind.ts";
import { useDownloads } from "./session/downloads.ts";
import { heldInTab } from "./session/room_link.ts";
import { HostLink } from "./session/host_link.ts";
import { noteMatches } from "./session/match_history.ts";
import { reportNews } from "./session/news.ts";
import type { Presence } from "./session/presence.ts";
import { RoomSession } from "./session/room_session.ts";
import { Visitor } from "./session/visitor.ts";
import { TurnedAway } from "./turned_away.tsx";
import { t } from "../../core/language.ts";

type Props = {
  route: RoomRoute;
  /** What a feature adds to the hello that makes a new room. */
  request?: Partial<Hello>;
  /** The settings that a new room starts with. */
  settings?: Partial<Settings>;
  kindOf(room: RoomState): RoomKind;
  show(presence: Presence): JSX.Element;
};

export function RoomScreen({ route, request, settings, kindOf, show }: Props): JSX.Element {
  const as = route.screen ? "screen" : route.watch ? "watcher" : "player";
  const [link] = useState(() => new HostLink(route.id, new Visitor(as), request));
  const session = useResource(() => new RoomSession(link, heldInTab, kindOf));
  const presence = session?.presence.value;
  useLayoutEffect(followAddress, []);
  useDownloads(session);
  useOwnTheme(presence);
  useLayoutEffect(() => void refreshInfo(), []);
  useLayoutEffect(() => session ? countOwnMoves(session) : undefined, [session]);
  useLayoutEffect(() => session ? noteMatches(session) : undefined, [session]);
  useLayoutEffect(() => session ? reportNews(session) : undefined, [session]);
  useLayoutEffect(() => {
    if (!presence) return;
    if (settings) presence.session.do({ do: "settings", changes: settings });
    rename({ ...route, id: presence.room.id });
  }, [presence?.room.id]);

  const why = link.closeReason.value;
  if (why) return <TurnedAway link={link} session={session!} why={why} />;
  if (presence) return show(presence);
  const isCutOff = link.isCutOff.value;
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

/** Tells the room which tiles its owner sees, so that the big screen can show the same. */
export function useOwnTheme(presence: Presence | null | undefined): void {
  const { theme } = preferences.value;
  const isUntold = Boolean(presence?.isOwner) && (presence!.me.theme ?? THEMES[0]) !== theme;
  useLayoutEffect(() => void (isUntold && presence!.session.do({ do: "theme", theme })), [isUntold, theme]);
}
