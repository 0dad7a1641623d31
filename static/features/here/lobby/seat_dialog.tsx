// Chooses who stands at a zone: a player whom the browser or the host knows, a new one, or a guest.
import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { t } from "../../../core/language.ts";
import { Button } from "../../../ui/button.tsx";
import { Dialog } from "../../../ui/dialog.tsx";
import type { Wanted } from "../../players/becoming.ts";
import { PlayerFinder } from "../../players/player_finder.tsx";
import { PlayerForm } from "../../players/player_form.tsx";
import { openSheet } from "../../series/open_sheets.ts";
import type { HereRoom, Zone } from "../seats/here_room.ts";
import { asOccupant, newGuest, type Occupant } from "../seats/occupant.ts";
import { useSeating } from "../seats/use_seating.ts";

type Props = { here: HereRoom; zone: Zone; onClose(): void };

export function SeatDialog({ here, zone: { number, occupant, session }, onClose }: Props): JSX.Element {
  const id = session.presence.value?.me.id;
  const [isMaking, setMaking] = useState(false);
  const { seatPlayer, dialog } = useSeating(here);
  const choose = (wanted: Wanted): void => seatPlayer(number, wanted, onClose);
  const seat = (who: Occupant): void => (here.seat(number, who), onClose());
  // A dialog starts in its field, which on a tablet would raise the keyboard over the names.
  const buttons = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => buttons.current!.querySelector("button")!.focus(), []);
  return (
    <>
      {isMaking
        ? (
          <PlayerForm
            isNew
            isAnother
            onChoose={choose}
            onSaved={(player) => seat(asOccupant(player))}
            onClose={onClose}
          />
        )
        : (
          <Dialog title={t.hereWhoPlays} onClose={onClose}>
            <div class="actions" ref={buttons}>
              <Button look="jade" icon="plus" onClick={() => setMaking(true)}>{t.newPlayer}</Button>
              {occupant.is !== "guest" && <Button onClick={() => seat(newGuest())}>{t.hereGuest}</Button>}
            </div>
            <PlayerFinder onChoose={choose} />
            {id && (
              <Button
                look="quiet"
                icon="settings"
                onClick={() => (onClose(), openSheet({ is: "player", id }))}
              >
                {t.hereOptions}
              </Button>
            )}
          </Dialog>
        )}
      {dialog}
    </>
  );
}
