// The zones of a screen during a round. They fill whatever box they are put in, and hold no settings and no chat.
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { entrantOf, type Match } from "../../../game/room/match.ts";
import { sharesBoard } from "../../../game/room/mode.ts";
import { modeOf } from "../../../game/room/settings.ts";
import { liveMatch } from "../../../game/room/state.ts";
import { HasShortcuts } from "../../ui/keys.ts";
import type { Phase } from "../../ui/page.tsx";
import { describeMatchMode } from "../play/describe.ts";
import { Countdown, useCountdown, useSecondsToStart } from "../room/match/countdown.tsx";
import type { Presence } from "../room/session/presence.ts";
import { OneBoard } from "./controls/one_board.tsx";
import { isAllSteered } from "./controls/zone_controls.ts";
import { arrange, type Size } from "./play/arrangement.ts";
import { ZoneView } from "./play/zone_view.tsx";
import type { HereRoom } from "./seats/here_room.ts";

type Props = {
  here: HereRoom;
  /** Whether the second half of the zones is turned to the opposite edge. */
  isFacing?: boolean;
  /** Stands above the zones, or between those that face each other. */
  bar?: ComponentChildren;
};

export function Zones({ here, isFacing = false, bar }: Props): JSX.Element {
  const box = useRef<HTMLDivElement>(null);
  const size = useSize(box);
  useLayoutEffect(() => keepGesturesOff(box.current!), []);
  const presence = here.lead.presence.value;
  return (
    <div class="zones-box" ref={box}>
      {size && presence && <Arranged {...{ here, presence, isFacing, bar, size }} />}
    </div>
  );
}

function Arranged(
  { here, presence, isFacing, bar, size }: Props & { presence: Presence; size: Size },
): JSX.Element {
  const { zones } = here;
  const match = liveMatch(presence.room);
  const seconds = useCountdown(presence, match);
  const board = match ? oneBoardIn(here, match) : null;
  const { rows, columns, isSideways, spots } = useMemo(
    () => arrange(zones.length, size, Boolean(isFacing)),
    [zones.length, size, isFacing],
  );
  const looks = ["zones", board !== null && "one-board", isFacing && "facing", isSideways && "sideways"];
  return (
    <div
      class={looks.filter(Boolean).join(" ")}
      data-rows={rows}
      style={{ "--columns": columns, ...isSideways && { width: size.height, height: size.width } }}
    >
      {bar && <div class="zones-bar">{bar}</div>}
      {match && board !== null && (
        <div class="play zones-table">
          <div class="table">
            <OneBoard
              key={`${match.number}/${board}`}
              {...{ here, presence, match, board }}
              fills
              covered={seconds > 0 || match.pausedAt !== undefined}
            />
            {seconds > 0 && <Countdown seconds={seconds} rule={describeMatchMode(match).rule} />}
          </div>
          <p class="caption" />
        </div>
      )}
      <HasShortcuts.Provider value={false}>
        {zones.map((zone, index) => (
          <ZoneView
            key={`${zone.number}/${zone.occupant.token}`}
            {...{ here, zone, seconds }}
            spot={spots[index]}
            hasBoard={board === null}
          />
        ))}
      </HasShortcuts.Provider>
    </div>
  );
}

/** What `main` carries as its phase while the zones show. */
export function useRoundPhase(presence: Presence): Phase {
  const seconds = useSecondsToStart(presence, liveMatch(presence.room));
  return presence.room.series!.paused ? "paused" : seconds > 0 ? "countdown" : "playing";
}

/** The board that is shown once for all, since they sit at it together and no touch needs a zone to say whose it is. */
function oneBoardIn(here: HereRoom, match: Match): number | null {
  if (!sharesBoard(modeOf(match)) || !(describeMatchMode(match).whoseTurn || isAllSteered(here))) return null;
  const members = here.lead.replica.room?.members.filter(({ zone }) => zone) ?? [];
  const boards = new Set(members.flatMap(({ id }) => entrantOf(match, id)?.board ?? []));
  return boards.size === 1 ? [...boards][0] : null;
}

function useSize(box: { current: HTMLElement | null }): Size | undefined {
  const [size, setSize] = useState<Size>();
  useLayoutEffect(() => {
    const measure = (): void =>
      setSize({ width: box.current!.clientWidth, height: box.current!.clientHeight });
    const observer = new ResizeObserver(measure);
    observer.observe(box.current!);
    measure();
    return () => observer.disconnect();
  }, []);
  return size;
}

/** What `touch-action` leaves to the browser: a long press's menu, a dragged picture, and Safari's pinch. */
function keepGesturesOff(box: HTMLElement): void {
  for (const type of ["contextmenu", "dragstart", "gesturestart"]) {
    box.addEventListener(type, (event) => event.preventDefault());
  }
  // The mouse events that follow a tap would move the focus from board to board, at the cost of several hit tests.
  box.addEventListener("touchend", (event) => {
    if (event.cancelable && (event.target as Element).closest("[role=grid]")) event.preventDefault();
  });
}
