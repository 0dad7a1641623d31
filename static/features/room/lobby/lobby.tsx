// The room between matches.
import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { puzzleOf } from "../../../../game/puzzles.ts";
import type { Settings } from "../../../../game/room/settings.ts";
import { formatRoute } from "../../../core/navigation/routes.ts";
import { pictureUrl } from "../../pictures/sources.ts";
import { Backdrop } from "../../../ui/backdrop.tsx";
import { Button, IconButton } from "../../../ui/button.tsx";
import { Dialog } from "../../../ui/dialog.tsx";
import { Icon } from "../../../ui/icon.tsx";
import { isCompact } from "../../../ui/media.ts";
import { PageScroll } from "../../../ui/page.tsx";
import { ShareDialog } from "../../../ui/share.tsx";
import { describeMode } from "../../play/describe.ts";
import { describeSettings } from "../describe_settings.ts";
import { Chat, Ticker } from "../chat.tsx";
import { Invitation } from "./invitation.tsx";
import type { Presence } from "../session/presence.ts";
import { Readiness } from "./readiness.tsx";
import { BigScreenLink, RoomMenu } from "./room_menu.tsx";
import { BoardFields, ModeField, RoomFields } from "./room_settings.tsx";
import { Seats } from "./seats.tsx";
import { t } from "../../../core/language.ts";

type Props = { presence: Presence; underNextMatch: ComponentChildren; onLeave(): void };

export function Lobby({ presence, underNextMatch, onLeave }: Props): JSX.Element {
  const { session, room, me, isOwner } = presence;
  const { settings } = room;
  const compact = isCompact();
  const [sheet, setSheet] = useState<"board" | "share" | null>(null);
  const close = (): void => setSheet(null);
  const change = (changes: Partial<Settings>): void => session.do({ do: "settings", changes });
  const { icon, rule } = describeMode(settings);

  return (
    <main data-phase={me.role === "seated" ? "lobby" : "watching"} class="page lobby">
      <Backdrop />
      <div class="page-head">
        <IconButton icon="leave" label={t.leave} onClick={onLeave} />
        <h1>{t.roomN(room.code)}</h1>
        <RoomMenu presence={presence} />
      </div>
      <PageScroll label={t.lobby}>
        <div class={isOwner ? "page-body lobby-body owner" : "page-body lobby-body"}>
          <Invitation room={room}>
            <div class="actions small">
              <Button icon="share" onClick={() => setSheet("share")}>{t.invite}</Button>
              {!compact && <BigScreenLink presence={presence} />}
            </div>
          </Invitation>
          <Seats presence={presence} />
          <section class="game card stack" aria-label={t.nextMatch}>
            {isOwner && <ModeField settings={settings} onChange={change} />}
            <div class="summary">
              {puzzleOf(settings).setups.hasPicture
                ? <img src={pictureUrl(settings.picture, room.id) ?? undefined} alt="" />
                : <Icon name={icon} />}
              <p class="who">
                <b>{describeSettings(settings)}</b>
                <small>{rule}</small>
              </p>
              {isOwner && <Button onClick={() => setSheet("board")}>{t.change}</Button>}
            </div>
            {underNextMatch}
          </section>
          <Chat presence={presence} />
        </div>
      </PageScroll>
      <div class="page-foot">
        {compact && <Ticker presence={presence} />}
        <Readiness presence={presence} label={t.ready} />
      </div>
      {sheet === "share" && (
        <ShareDialog title={t.invite} hash={formatRoute({ to: "room", id: room.id })} onClose={close} />
      )}
      {sheet === "board" && isOwner && (
        <Dialog title={t.nextMatch} onClose={close}>
          <BoardFields presence={presence} settings={settings} onChange={change} />
          <RoomFields presence={presence} />
          <Button look="jade" onClick={close}>{t.done}</Button>
        </Dialog>
      )}
    </main>
  );
}
