// The room's menu, also in mid-match: the player's own settings, help, and the owner's switches.
import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { entrantOf } from "../../../../game/room/match.ts";
import { clearsAnyPair } from "../../../../game/series/card_terms.ts";
import { liveMatch } from "../../../../game/room/state.ts";
import { replaceWith } from "../../../core/navigation/history.ts";
import { formatRoute } from "../../../core/navigation/routes.ts";
import { Button, IconButton } from "../../../ui/button.tsx";
import { Dialog } from "../../../ui/dialog.tsx";
import { Icon } from "../../../ui/icon.tsx";
import { useKeys } from "../../../ui/keys.ts";
import { Help } from "../../play/help.tsx";
import { SettingsFields } from "../../play/settings.tsx";
import type { InRoom } from "../session/presence.ts";
import { RoomFields } from "./room_settings.tsx";
import { Seats } from "./seats.tsx";
import { t } from "../../../core/language.ts";

/** `children` are further buttons. An owner who `hasConsole` finds the room's switches and seats there instead. */
type Props = InRoom & { hasConsole?: boolean; children?: ComponentChildren };

export function RoomMenu({ presence, hasConsole, children }: Props): JSX.Element {
  const { session, room, me, isOwner } = presence;
  const [sheet, setSheet] = useState<"settings" | "help" | null>(null);
  const close = (): void => setSheet(null);
  const inMatch = liveMatch(room) !== null;
  useKeys({ "?": () => setSheet("help") });
  return (
    <>
      <IconButton icon="settings" label={t.settings} onClick={() => setSheet("settings")} />
      {sheet === "settings" && (
        <Dialog title={t.settings} onClose={close}>
          {isOwner && !hasConsole && <RoomFields presence={presence} />}
          <SettingsFields />
          {children && <div class="button-grid" onClick={close}>{children}</div>}
          <div class="button-grid">
            <Button icon="help" onClick={() => setSheet("help")}>{t.help}</Button>
            <BigScreenLink presence={presence} />
          </div>
          {me.role === "seated" && !inMatch && (
            <Button icon="eye" onClick={() => (session.do({ do: "stand" }), close())}>{t.onlyWatch}</Button>
          )}
          {isOwner && inMatch && !hasConsole && <Seats presence={presence} />}
        </Dialog>
      )}
      {sheet === "help" && (
        <Dialog title={t.help} onClose={close}>
          <Help
            first={room.settings.puzzle}
            note={room.series && clearsAnyPair(room.series) ? t.anyPairHelp : undefined}
          />
        </Dialog>
      )}
    </>
  );
}

/**
 * Someone who came only to show the room on a TV would hold up the start from a forgotten tab, so their tab turns into
 * the big screen. The owner, and anyone who is ready, is playing or has points, keep their seat and get a second tab.
 */
export function BigScreenLink({ presence: { session, room, me, isOwner } }: InRoom): JSX.Element {
  const match = liveMatch(room);
  const keepsSeat = isOwner || me.ready || session.kind.hasPoints(room, me.id) ||
    (match !== null && entrantOf(match, me.id) !== undefined);
  const route = { to: "room", id: room.id, screen: true } as const;
  return (
    <a
      class="button plain"
      href={formatRoute(route)}
      target="_blank"
      rel="noopener"
      onClick={(event) => {
        if (keepsSeat || event.ctrlKey || event.metaKey || event.shiftKey) return;
        event.preventDefault();
        replaceWith(route);
      }}
    >
      <Icon name="screen" />
      <span>{t.bigScreen}</span>
    </a>
  );
}
