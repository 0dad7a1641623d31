// The room between matches.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { formatRoute } from "../../core/navigation/routes.ts";
import { pictureUrl } from "../../pictures/sources.ts";
import { Backdrop } from "../../ui/backdrop.tsx";
import { Button, IconButton } from "../../ui/button.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { useCompact } from "../../ui/hooks.ts";
import { Icon } from "../../ui/icon.tsx";
import { useFirstFocus } from "../../ui/page.tsx";
import { ShareDialog } from "../../ui/share.tsx";
import { describeBoard, describeMode } from "../../core/wording/format.ts";
import { t } from "../../core/wording/mod.ts";
import { Chat, Ticker } from "./chat.tsx";
import { Invitation } from "./invitation.tsx";
import { Readiness } from "./readiness.tsx";
import { BigScreenLink, RoomMenu } from "./room_menu.tsx";
import type { RoomSession } from "./room_session.ts";
import { BoardFields, iconOf, ModeField, RoomFields } from "./room_settings.tsx";
import { Seats } from "./seats.tsx";

export function Lobby({ session, onLeave }: { session: RoomSession; onLeave(): void }): JSX.Element {
  const room = session.room!;
  const { settings } = room;
  const compact = useCompact();
  const [sheet, setSheet] = useState<"board" | "share" | null>(null);
  const close = (): void => setSheet(null);
  const isSlide = settings.puzzle === "slide";

  return (
    <main data-phase={session.me!.role === "seated" ? "lobby" : "watching"} class="page lobby">
      <Backdrop />
      <div class="page-head">
        <IconButton icon="leave" label={t.leave} onClick={onLeave} />
        <h1>{t.roomN(room.code)}</h1>
        <RoomMenu session={session} />
      </div>
      <div
        class="page-scroll"
        tabIndex={0}
        role="group"
        aria-label={t.lobby}
        ref={useFirstFocus<HTMLDivElement>()}
      >
        <div class={session.isOwner ? "page-body lobby-body owner" : "page-body lobby-body"}>
          <Invitation room={room}>
            <div class="actions small">
              <Button icon="share" onClick={() => setSheet("share")}>{t.invite}</Button>
              {!compact && <BigScreenLink id={room.id} />}
            </div>
          </Invitation>
          <Seats session={session} />
          <section class="game card stack" aria-label={t.nextMatch}>
            {session.isOwner && <ModeField session={session} />}
            <div class="summary">
              {isSlide
                ? <img src={pictureUrl(settings.picture, room.id) ?? undefined} alt="" />
                : <Icon name={iconOf(settings)} />}
              <p class="who">
                <b>{describeMode(settings)} · {describeBoard(settings)}</b>
                <small>{isSlide ? t.slideRaceRule : t.modeRules[settings.mode]}</small>
              </p>
              {session.isOwner && <Button onClick={() => setSheet("board")}>{t.change}</Button>}
            </div>
          </section>
          <Chat session={session} />
        </div>
      </div>
      <div class="page-foot">
        {compact && <Ticker session={session} />}
        <Readiness session={session} label={t.ready} />
      </div>
      {sheet === "share" && (
        <ShareDialog title={t.invite} hash={formatRoute({ to: "room", id: room.id })} onClose={close} />
      )}
      {sheet === "board" && session.isOwner && (
        <Dialog title={t.nextMatch} onClose={close}>
          <BoardFields session={session} />
          <RoomFields session={session} />
          <Button look="jade" onClick={close}>{t.done}</Button>
        </Dialog>
      )}
    </main>
  );
}
