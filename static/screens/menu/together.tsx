// The ways into a room: the live list, a code, or a new one.
import type { JSX } from "preact";
import { shownName } from "../../core/format.ts";
import { useRef, useState } from "preact/hooks";
import { KINDS } from "../../../game/room/series/series.ts";
import { isWatchOnly, type RoomSummary } from "../../../game/room/state.ts";
import { go } from "../../core/navigation/history.ts";
import { ask } from "../../core/net/api.ts";
import { directory } from "../../core/net/directory.ts";
import { Animal } from "../../ui/avatar.tsx";
import { Button } from "../../ui/button.tsx";
import { DigitsInput } from "../../ui/digits_input.tsx";
import { useIsShown } from "../../ui/hooks.ts";
import { Icon } from "../../ui/icon.tsx";
import { Page } from "../../ui/page.tsx";
import { describeMode } from "../play/describe.ts";
import { t } from "./wording/mod.ts";

const CODE_LENGTH = 4;
const KIND_ICONS = { party: "crown", class: "cards" } as const;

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

export function RoomList({ rooms }: { rooms: RoomSummary[] }): JSX.Element | null {
  if (rooms.length === 0) return null;
  return (
    <ul class="rooms stack" aria-label={t.openRooms}>
      {rooms.map((room) => <ListedRoom key={room.id} room={room} />)}
    </ul>
  );
}

function ListedRoom({ room }: { room: RoomSummary }): JSX.Element {
  const { id, code, owner, seated, settings, kind, locked } = room;
  return (
    <li>
      <button
        type="button"
        class="room card"
        onClick={() => go({ to: "room", id, watch: isWatchOnly(room) })}
      >
        <Icon name={kind ? KIND_ICONS[kind] : describeMode(settings).icon} />
        <span class="who">
          <b>{t.roomOf(shownName(owner))}</b>{" "}
          <small>
            {code} · {kind ? t.seriesKinds[kind] : describeMode(settings).name} · {seated}/{settings.seats}
          </small>
        </span>{" "}
        <span class="tag">
          {locked ? t.roomIsLocked : isWatchOnly(room) ? t.watch : t.join}
        </span>
      </button>
    </li>
  );
}

/** The fourth digit joins by itself. */
export function CodeForm(): JSX.Element {
  const [code, setCode] = useState("");
  const [problem, setProblem] = useState("");
  /** The code that the host is being asked for. Typing another, or leaving the screen, drops its answer. */
  const asked = useRef("");
  const isShown = useIsShown();

  async function join(digits: string): Promise<void> {
    if (digits.length < CODE_LENGTH) return setProblem(t.codeHasFourDigits);
    if (asked.current === digits) return;
    asked.current = digits;
    const answer = await ask<{ id: string }>(`codes/${digits}`);
    if (asked.current !== digits || !isShown()) return;
    if (!("refused" in answer)) return go({ to: "room", id: answer.id });
    asked.current = "";
    setProblem(t.refusals[answer.refused]);
  }

  return (
    <>
      <form class="text-form code-form" onSubmit={(event) => (event.preventDefault(), join(code))}>
        <DigitsInput
          label={t.roomCode}
          placeholder={t.enterCode}
          most={CODE_LENGTH}
          value={code}
          onInput={(digits) => {
            setCode(digits);
            setProblem("");
            if (digits.length === CODE_LENGTH) join(digits);
          }}
        />
        <Button submit>{t.join}</Button>
      </form>
      {problem && <p class="problem" role="alert">{problem}</p>}
    </>
  );
}
