// Puts a seat under a pupil, in a room or in its report, and asks what to do if another seat has that pupil's name.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { holderOf, type Place, seatsIn } from "../../../../game/series/seats.ts";
import { t } from "../../../core/language.ts";
import { Button } from "../../../ui/button.tsx";
import { Select } from "../../../ui/select.tsx";
import { NameForm } from "../../../ui/text_form.tsx";

type Props = { place: Place; id: string; mayType?: boolean; onPut(name: string, same?: boolean): void };

/** Offers the class list and, for a class without one, the names of the other seats. */
export function PupilField({ place, id, mayType, onPut }: Props): JSX.Element | null {
  const [wanted, setWanted] = useState<string | null>(null);
  const seats = seatsIn(place);
  const seat = seats.find((seat) => seat.id === id);
  const { roster } = place.series!.rules;
  if (!seat) return null;

  function put(name: string): void {
    const holder = holderOf(place, name, id);
    setWanted(holder?.name ?? null);
    if (!holder) onPut(name);
  }

  const answer = (same: boolean): void => (onPut(wanted!, same), setWanted(null));
  return (
    <>
      <Select
        label={t.seatPupil}
        value={wanted ?? seat.name}
        options={[...new Set([seat.name, ...roster.length > 0 ? roster : seats.map(({ name }) => name)])]}
        onPick={(name) => name === seat.name ? setWanted(null) : put(name)}
      />
      {wanted && (
        <div class="stack" role="group" aria-label={t.seatInUse(wanted)}>
          <p class="note">{t.seatInUse(wanted)}</p>
          <Button detail={t.seatSameHelp} onClick={() => answer(true)}>{t.seatSame}</Button>
          <Button detail={t.seatOtherHelp(seat.name)} onClick={() => answer(false)}>{t.seatOther}</Button>
        </div>
      )}
      {mayType && !wanted && (
        <>
          <small class="muted">{t.seatTypeName}</small>
          <NameForm name={seat.name} action={t.save} onName={put} />
        </>
      )}
    </>
  );
}
