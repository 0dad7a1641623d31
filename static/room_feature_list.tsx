// A room of any kind, plain or with a series. Both come in one file, as a whole class may be asking for it at once.
import type { ComponentProps, JSX } from "preact";
import { RoomScreen } from "./features/room/room_screen.tsx";
import { SeriesRoom } from "./features/series/series_room.tsx";

export function AnyRoom(props: Omit<ComponentProps<typeof RoomScreen>, "Series">): JSX.Element {
  return <RoomScreen {...props} Series={SeriesRoom} />;
}
