// The lobby's card for each zone, which leads to choosing who stands there, and the card that adds a zone.
import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { LIMITS } from "../../../../game/core/limits.ts";
import { nameOf, shownName } from "../../../core/format.ts";
import { t } from "../../../core/language.ts";
import { Avatar, PlayerAvatar } from "../../../ui/avatar.tsx";
import { IconButton } from "../../../ui/button.tsx";
import { Icon } from "../../../ui/icon.tsx";
import type { InRoom } from "../../room/session/presence.ts";
import { openSheet } from "../../series/open_sheets.ts";
import { seriesIn } from "../../series/series_presence.ts";
import { teamName } from "../../series/teams.ts";
import { SeatControls } from "../controls/seat_controls.tsx";
import { colourOfZone, Unseated } from "../play/zone_view.tsx";
import type { HereRoom, Zone } from "../seats/here_room.ts";
import { newGuest } from "../seats/occupant.ts";
import { SeatDialog } from "./seat_dialog.tsx";

const FEWEST_ZONES = 2;

type Props = InRoom & { here: HereRoom };

export function SeatCards({ here, presence }: Props): JSX.Element {
  const { zones } = here;
  const [choosing, setChoosing] = useState<number | null>(null);
  const chosen = zones.find(({ number }) => number === choosing);
  const removed = zones.find(({ closeReason }) => closeReason.value === "removed");
  useLayoutEffect(() => removed && takeAway(here, removed), [removed]);
  return (
    <div class="seat-cards" role="group" aria-label={t.players}>
      {zones.map((zone) => (
        <SeatCard
          key={zone.number}
          {...{ here, presence, zone }}
          onChoose={() => setChoosing(zone.number)}
        />
      ))}
      {zones.length < LIMITS.zones && (
        // It moves with each zone that it adds, so a double click adds one.
        <button
          key={`add ${zones.length}`}
          type="button"
          class="seat-card add"
          onClick={() => here.seat(zones.length + 1, newGuest())}
        >
          <Icon name="plus" /> {t.hereAddPlayer}
        </button>
      )}
      {chosen && <SeatDialog here={here} zone={chosen} onClose={() => setChoosing(null)} />}
    </div>
  );
}

/** Those to the right move up. Of the last two zones none goes, and a guest takes the place. */
function takeAway(here: HereRoom, zone: Zone): void {
  const { zones } = here;
  if (!zones.includes(zone)) return;
  here.seat(zone.number, zones.length > FEWEST_ZONES ? null : newGuest());
  if (zones.length <= FEWEST_ZONES) return;
  for (const { number, occupant } of zones) if (number > zone.number) here.seat(number - 1, occupant);
}

function SeatCard({ here, presence, zone, onChoose }: Props & { zone: Zone; onChoose(): void }): JSX.Element {
  const member = zone.session.presence.value?.me;
  const name = member ? nameOf(member) : shownName(zone.occupant.name);
  const team = seriesIn(presence).teams[member?.team ?? -1];
  return (
    <div class="seat-card" data-zone={zone.number} style={{ "--player": colourOfZone(zone) }}>
      <button type="button" class="seat-who" onClick={onChoose}>
        {member ? <Avatar who={member} /> : <PlayerAvatar avatar={zone.occupant.avatar ?? zone.number - 1} />}
        <bdi class="name">{name}</bdi>{" "}
        <small>{team ? teamName(team) : zone.occupant.is === "guest" ? t.hereWhoIsIt : t.change}</small>
      </button>
      {zone.closeReason.value
        ? <Unseated here={here} zone={zone} />
        : <SeatControls here={here} zone={zone} />}
      <IconButton
        icon="settings"
        label={`${t.hereOptions} · ${name}`}
        disabled={!member}
        onClick={() => openSheet({ is: "player", id: member!.id })}
      />
      {here.zones.length > FEWEST_ZONES && (
        <IconButton
          key={zone.occupant.token}
          icon="close"
          label={t.removeName(name)}
          onClick={() => takeAway(here, zone)}
        />
      )}
    </div>
  );
}
