// The host's list of all open rooms, in which one can be closed, or all the empty ones.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { OpenRoom, Overview } from "../../../game/room/overview.ts";
import { t } from "../../core/language.ts";
import { ask } from "../../core/net/api.ts";
import { Button } from "../../ui/button.tsx";
import { Switch } from "../../ui/choice.tsx";
import { Confirm, Dialog } from "../../ui/dialog.tsx";
import { usePolled } from "../../ui/hooks.ts";
import { toast } from "../../ui/notices.tsx";

const POLL_INTERVAL = 2000;
const PAGE = 20;
const NAMES_SHOWN = 3;

export function OpenRooms(): JSX.Element | null {
  const [most, setMost] = useState(PAGE);
  const [closings, setClosings] = useState(0);
  const [asked, setAsked] = useState<OpenRoom | "empty" | null>(null);
  const overview = usePolled(() => ask<Overview>(`host/rooms?most=${most}`), POLL_INTERVAL, [most, closings]);
  if (!overview || "refused" in overview || overview.total === 0) return null;
  const { rooms, total, empty } = overview;

  async function close(path: string): Promise<void> {
    setAsked(null);
    const answer = await ask<{ closed: number }>(`host/${path}`, { method: "DELETE" });
    if (!("refused" in answer)) toast(t.roomsClosedN(answer.closed));
    // A room that has closed meanwhile is as the host wants it.
    else if (answer.refused !== "no-such-room") toast(t.refusals[answer.refused]);
    setClosings((count) => count + 1);
  }

  return (
    <details class="card host-rooms">
      <summary>{t.hostRoomsN(total)}</summary>
      <ol tabIndex={0} aria-label={t.hostRoomsN(total)}>
        {rooms.map((room) => <Row key={room.id} room={room} onClose={() => setAsked(room)} />)}
      </ol>
      <div class="actions">
        {rooms.length < total && <Button onClick={() => setMost(most + PAGE)}>{t.showMoreRooms}</Button>}
        {empty > 0 && <Button onClick={() => setAsked("empty")}>{t.closeEmptyRooms}</Button>}
      </div>
      {asked === "empty"
        ? <ConfirmEmpty overview={overview} onConfirm={close} onClose={() => setAsked(null)} />
        : asked && (
          <Confirm
            title={t.closeRoomNumber(asked.code)}
            text={t.closeRoomHelp(asked.people.length, asked.holdsLesson)}
            action={t.closeTheRoom}
            onConfirm={() => close(`rooms/${asked.id}`)}
            onClose={() => setAsked(null)}
          />
        )}
    </details>
  );
}

function Row({ room, onClose }: { room: OpenRoom; onClose(): void }): JSX.Element {
  const { code, kind, owner, listed, people, screens, idleFor, holdsLesson } = room;
  const minutes = Math.floor(idleFor / 60_000);
  const notes = [
    people.length > 0 && t.peopleInRoom(people.slice(0, NAMES_SHOWN), people.length),
    screens > 0 && t.screensInRoom(screens),
    people.length + screens === 0 && t.nobodyInRoom,
    minutes > 0 && t.roomIdleFor(minutes),
    holdsLesson && t.lessonUnfinished,
    !listed && t.roomNotListed,
  ];
  return (
    <li>
      <div>
        <p>
          <b>{code}</b> {t.hostRoomKinds[kind]}
          {owner && " · "}
          <bdi>{owner}</bdi>
        </p>
        <small>{notes.filter(Boolean).join(" · ")}</small>
      </div>
      <button type="button" class="button quiet" aria-label={t.closeRoomNumber(code)} onClick={onClose}>
        {t.close}
      </button>
    </li>
  );
}

type ConfirmEmptyProps = { overview: Overview; onConfirm(path: string): void; onClose(): void };

/** A class may only be at its break, so an unfinished lesson stays unless the host says otherwise. */
function ConfirmEmpty(
  { overview: { empty, emptyLessons }, onConfirm, onClose }: ConfirmEmptyProps,
): JSX.Element {
  const [lessonsToo, setLessonsToo] = useState(false);
  const count = lessonsToo ? empty : empty - emptyLessons;
  return (
    <Dialog title={t.closeEmptyRooms} onClose={onClose}>
      <p>{t.closeEmptyRoomsHelp}</p>
      {emptyLessons > 0 && (
        <Switch label={t.closeLessonsToo(emptyLessons)} on={lessonsToo} onChange={setLessonsToo} />
      )}
      <div class="actions">
        <Button onClick={onClose}>{t.cancel}</Button>
        <Button
          look="primary"
          disabled={count === 0}
          onClick={() => onConfirm(lessonsToo ? "empty-rooms?lessons" : "empty-rooms")}
        >
          {t.closeRoomsN(count)}
        </Button>
      </div>
    </Dialog>
  );
}
