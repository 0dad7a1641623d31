// The page that a series' lobby, console, standings and champion stand in.
import type { ComponentChildren, JSX } from "preact";
import { Backdrop } from "../../ui/backdrop.tsx";
import { Button, IconButton } from "../../ui/button.tsx";
import { isCompact } from "../../ui/media.ts";
import { PageScroll, type Phase } from "../../ui/page.tsx";
import { Ticker } from "../room/chat.tsx";
import type { InRoom } from "../room/session/presence.ts";
import { RoomMenu } from "../room/lobby/room_menu.tsx";
import { openSheet } from "./open_sheets.ts";
import type { ScreenProps } from "./series_presence.ts";
import { useLessonName } from "./lesson_name.ts";
import { t } from "../../core/language.ts";

type Props = ScreenProps & {
  phase: Phase;
  title: string;
  /** Stands beside the title. */
  beside?: ComponentChildren;
  /** The narrower column, which on a phone comes first. */
  aside: ComponentChildren;
  /** What the room is waiting for. */
  status?: string;
  /** The main buttons, under the thumb. */
  actions?: ComponentChildren;
  children: ComponentChildren;
};

export function SeriesFrame(
  { presence, onLeave, phase, title, beside, aside, status, actions, children }: Props,
): JSX.Element {
  const name = useLessonName(presence);
  const said = presence.isOnline ? status : t.reconnecting;
  return (
    <main data-phase={phase} class="page series">
      <Backdrop />
      <div class="page-head">
        <IconButton icon="leave" label={t.leave} onClick={onLeave} />
        <h1>{title}</h1>
        {beside}
        <SeriesMenu presence={presence} />
      </div>
      <PageScroll label={title}>
        <div class="page-body series-body">
          <div class="stack">{name && <p class="card lesson-name" dir="auto">{name}</p>}{aside}</div>
          <div class="stack">{children}</div>
        </div>
      </PageScroll>
      <div class="page-foot series-foot">
        {isCompact() && presence.room.settings.chat && <Ticker presence={presence} />}
        <p class="status" role="status">{said}</p>
        <div class="actions">{actions}</div>
      </div>
    </main>
  );
}

export function SeriesMenu({ presence }: InRoom): JSX.Element {
  return (
    <RoomMenu presence={presence} hasConsole>
      <Button icon="edit" onClick={() => openSheet({ is: "own-name" })}>{t.changeName}</Button>
      <Button icon="share" onClick={() => openSheet({ is: "invitation" })}>{t.invite}</Button>
    </RoomMenu>
  );
}
