// The open rooms, each a button that joins or watches it.
import type { JSX } from "preact";
import { puzzleOf } from "../../../game/puzzles.ts";
import type { RoomSummary } from "../../../game/room/state.ts";
import { shownName } from "../../core/format.ts";
import { go } from "../../core/navigation/history.ts";
import { EXTRAS } from "../../part_list.ts";
import { Icon } from "../../ui/icon.tsx";
import { lateComponent } from "../../ui/on_demand.tsx";
import { describeMode } from "../play/describe.ts";
import { t } from "../../core/language.ts";

export const KIND_ICONS = { party: "crown", class: "cards" } as const;

/** For a mode that its puzzle doesn't list, whose name and icon come with the extras. */
const LateRoom = lateComponent(EXTRAS, () => ListedRoom);

export function RoomList({ rooms }: { rooms: RoomSummary[] }): JSX.Element | null {
  if (rooms.length === 0) return null;
  return (
    <ul class="rooms stack" aria-label={t.openRooms}>
      {rooms.map((room) => {
        const isKnown = room.kind || puzzleOf(room.settings).rooms.modes.includes(room.settings.mode);
        const Line = isKnown ? ListedRoom : LateRoom;
        return <Line key={room.id} room={room} />;
      })}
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

/** Whether a newcomer can only watch for now. A series lets latecomers in. */
function isWatchOnly({ playing, kind, seated, settings }: RoomSummary): boolean {
  return (playing && !kind) || seated >= settings.seats;
}
