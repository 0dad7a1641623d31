// The chip in the lobby that shows and changes what a zone is played with.
import type { JSX } from "preact";
import type { HereRoom, Zone } from "../seats/here_room.ts";

export function SeatControls(_props: { here: HereRoom; zone: Zone }): JSX.Element | null {
  return null;
}
