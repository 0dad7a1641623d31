// Seats a named player at a zone. It takes what choosing them takes anywhere, but the browser's player stays who they are.
import type { JSX } from "preact";
import { me } from "../../../core/storage/players.ts";
import { admit, localFor, type Wanted } from "../../players/becoming.ts";
import { useAttempts } from "../../players/proof_dialog.tsx";
import type { HereRoom } from "./here_room.ts";
import { asOccupant } from "./occupant.ts";

type Seating = {
  /** `wanted` is one of this browser's players or of the host's list. `onSeated` follows once any PIN is given. */
  seatPlayer(zone: number, wanted: Wanted, onSeated?: () => void): void;
  /** To be put on the page. */
  dialog: JSX.Element | null;
};

export function useSeating(here: HereRoom): Seating {
  const { start, dialog } = useAttempts();
  return {
    seatPlayer(zone, wanted, onSeated) {
      const local = localFor(wanted);
      const onDone = (player = local): void => (here.exchange(zone, asOccupant(player)), onSeated?.());
      const own = here.zones.find(({ occupant }) => occupant.token === local.token);
      const isKnown = own ? own.closeReason.peek() !== "needs-proof" : local.slot === me().slot;
      if (isKnown) return onDone();
      start({ who: wanted, send: (proof) => admit({ ...wanted, room: here.lead.id }, proof), onDone });
    },
    dialog,
  };
}
