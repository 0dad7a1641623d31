// One zone: a frame in its player's colour, with their name, their toasts, and their round if they are in one.
import type { JSX } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { entrantOf } from "../../../../game/room/match.ts";
import { liveMatch } from "../../../../game/room/state.ts";
import { nameOf, shownName } from "../../../core/format.ts";
import { t } from "../../../core/language.ts";
import { Avatar } from "../../../ui/avatar.tsx";
import { Button } from "../../../ui/button.tsx";
import { playerColour } from "../../../ui/canvas/paint.ts";
import { reportPlay } from "../../room/session/news.ts";
import { colourOf } from "../../series/teams.ts";
import { buttonLabels } from "../controls/button_labels.ts";
import { CursorNumber, MissingPad } from "../controls/seat_controls.tsx";
import type { HereRoom, Zone } from "../seats/here_room.ts";
import type { Spot } from "./arrangement.ts";
import { ZoneOutlet } from "./zone_outlet.ts";
import { ZoneRound } from "./zone_round.tsx";

/** In rem. In a narrower zone the tools do without their names. */
const NARROW = 27;

type Props = {
  here: HereRoom;
  zone: Zone;
  spot: Spot;
  /** Until the start. The screen counts them once for all. */
  seconds: number;
  /** False where the zones stand round one board. */
  hasBoard: boolean;
};

export function ZoneView({ here, zone, spot, seconds, hasBoard }: Props): JSX.Element {
  const outlet = useMemo(() => new ZoneOutlet(zone), [zone]);
  useLayoutEffect(() => reportPlay(zone.session, outlet), [outlet]);
  useLayoutEffect(() => void (outlet.pan = spot.pan), [outlet, spot]);
  const look = useMemo(() => lookOf(spot), [spot]);
  const presence = zone.session.presence.value;
  const match = presence && liveMatch(presence.room);
  const entrant = match && entrantOf(match, presence.me.id);
  const name = presence ? nameOf(presence.me) : shownName(zone.occupant.name);
  const who = (
    <>
      <CursorNumber here={here} zone={zone} />
      {presence && <Avatar who={presence.me} />}
      <b class="name">
        <bdi>{name}</bdi>
      </b>
    </>
  );
  return (
    <section
      class={`zone ${look} ${match?.rounds[0].position.puzzle ?? ""}`}
      data-zone={zone.number}
      data-row={spot.row}
      aria-label={name}
      style={{
        ...buttonLabels(here, zone),
        "--player": colourOfZone(zone),
        gridColumn: `${spot.column + 1} / span ${spot.span}`,
      }}
    >
      {entrant && !entrant.forfeited && !zone.closeReason.value
        ? (
          <ZoneRound
            key={`${match.number}/${entrant.id}/${entrant.board}`}
            {...{ here, zone, presence, match, outlet, seconds, hasBoard, who }}
          />
        )
        : (
          <>
            <div class="zone-head">{who}</div>
            <div class="table zone-idle">
              {zone.closeReason.value
                ? <Unseated here={here} zone={zone} />
                : match && <p>{t.seriesInNext}</p>}
            </div>
          </>
        )}
      <MissingPad here={here} zone={zone} />
      <ZoneToast outlet={outlet} />
    </section>
  );
}

/** Its player's team's colour, or else its own. */
export function colourOfZone({ session, number }: Zone): string {
  const presence = session.presence.value;
  return presence ? colourOf(presence.room.series, presence.me, presence.me.team) : playerColour(number - 1);
}

/** Why the room has turned a zone's player away. One who went on at another device can be fetched back. */
export function Unseated({ here, zone }: Pick<Props, "here" | "zone">): JSX.Element {
  const why = zone.closeReason.value!;
  return (
    <>
      <p role="status">{why === "replaced" ? t.herePlaysElsewhere : t.closeReasons[why][0]}</p>
      {why !== "needs-proof" && (
        <Button onClick={() => here.seat(zone.number, zone.occupant)}>{t.playHere}</Button>
      )}
    </>
  );
}

/** It lies on the caption's line, and grows over the tools rather than over a tile. */
function ZoneToast({ outlet }: { outlet: ZoneOutlet }): JSX.Element | null {
  const shown = outlet.shown.value;
  return shown && <p key={shown.text} class={`toast ${shown.look}`} aria-hidden="true">{shown.text}</p>;
}

function lookOf({ isFar, size: { width, height } }: Spot): string {
  const rem = parseFloat(getComputedStyle(document.documentElement).fontSize);
  return [width > height ? "wide" : "tall", width < NARROW * rem && "narrow", isFar && "far"].filter(Boolean)
    .join(" ");
}
