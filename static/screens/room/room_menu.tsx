// The room's menu, also in mid-match: the player's own settings, help, and the owner's switches.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { liveMatch } from "../../../game/room/state.ts";
import { formatRoute } from "../../core/navigation/routes.ts";
import { useKeys } from "../../ui/keys.ts";
import { Help } from "../play/help.tsx";
import { SettingsFields } from "../play/settings.tsx";
import { Button, IconButton } from "../../ui/button.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { Icon } from "../../ui/icon.tsx";
import { t } from "../../core/wording/mod.ts";
import type { RoomSession } from "./room_session.ts";
import { RoomFields } from "./room_settings.tsx";
import { Seats } from "./seats.tsx";

export function RoomMenu({ session }: { session: RoomSession }): JSX.Element {
  const room = session.room!;
  const [sheet, setSheet] = useState<"settings" | "help" | null>(null);
  const close = (): void => setSheet(null);
  const inMatch = liveMatch(room) !== null;
  useKeys({ "?": () => setSheet("help") });
  return (
    <>
      <IconButton icon="settings" label={t.settings} onClick={() => setSheet("settings")} />
      {sheet === "settings" && (
        <Dialog title={t.settings} onClose={close}>
          {session.isOwner && <RoomFields session={session} />}
          <SettingsFields />
          <div class="button-grid">
            <Button icon="help" onClick={() => setSheet("help")}>{t.help}</Button>
            <BigScreenLink id={room.id} />
          </div>
          {session.me!.role === "seated" && !inMatch && (
            <Button icon="eye" onClick={() => (session.do({ do: "stand" }), close())}>{t.onlyWatch}</Button>
          )}
          {session.isOwner && inMatch && <Seats session={session} />}
        </Dialog>
      )}
      {sheet === "help" && (
        <Dialog title={t.help} onClose={close}>
          <Help first={room.settings.puzzle} />
        </Dialog>
      )}
    </>
  );
}

export function BigScreenLink({ id }: { id: string }): JSX.Element {
  return (
    <a
      class="button plain"
      href={formatRoute({ to: "room", id, screen: true })}
      target="_blank"
      rel="noopener"
    >
      <Icon name="screen" />
      <span>{t.bigScreen}</span>
    </a>
  );
}
