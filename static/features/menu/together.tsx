// The ways to play with others: on this screen, or in a room from the live list, by a code, or newly made.
import type { JSX } from "preact";
import { KINDS } from "../../../game/series/series.ts";
import { go } from "../../core/navigation/history.ts";
import { directory } from "../../core/net/directory.ts";
import { Animal } from "../../ui/avatar.tsx";
import { Button } from "../../ui/button.tsx";
import { Page } from "../../ui/page.tsx";
import { CodeForm } from "./code_form.tsx";
import { KIND_ICONS, RoomList } from "./room_list.tsx";
import { t } from "../../core/language.ts";

export function Together(): JSX.Element {
  const { rooms, host } = directory.value;
  return (
    <Page
      title={t.playTogether}
      footer={
        <div class="starts">
          <Button
            look="primary"
            icon="bolt"
            detail={t.quickMatchHelp}
            onClick={() => go({ to: "room", id: null })}
          >
            {t.createRoom}
          </Button>
          <SeriesStarts look="jade" />
        </div>
      }
    >
      <div class="actions">
        <ScreenStarts />
      </div>
      <CodeForm />
      <h2>{t.openRooms}</h2>
      <RoomList rooms={rooms} />
      {rooms.length === 0 && (
        <div class="empty card stack">
          <Animal index={1} />
          <p>
            {host === "gone" ? t.noHostHelp : host === "other-version" ? t.otherVersion.join(" ") : t.noRooms}
          </p>
        </div>
      )}
      <Button look="quiet" icon="trophy" onClick={() => go({ to: "results" })}>{t.pastResults}</Button>
    </Page>
  );
}

/** The ways to play that need no other device, and no host. */
export function ScreenStarts(): JSX.Element {
  return (
    <>
      <Button icon="screen" detail={t.oneScreenHelp} onClick={() => go({ to: "here" })}>{t.oneScreen}</Button>
      <Button icon="hand" detail={t.whiteboardHelp} onClick={() => go({ to: "whiteboard" })}>
        {t.whiteboard}
      </Button>
    </>
  );
}

export function SeriesStarts({ look }: { look: "jade" | "plain" }): JSX.Element {
  return (
    <>
      {KINDS.map((kind) => (
        <Button
          key={kind}
          look={look}
          icon={KIND_ICONS[kind]}
          detail={t.seriesKindsHelp[kind]}
          onClick={() => go({ to: "room", id: null, series: { kind } })}
        >
          {t.seriesKinds[kind]}
        </Button>
      ))}
    </>
  );
}
