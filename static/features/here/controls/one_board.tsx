// A shared board shown once for all zones, with a cursor and a selection each. Every move is its own seat's.
import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { MISS_LOCK } from "../../../../game/link/cards/answers.ts";
import { entrantOf, type Match } from "../../../../game/room/match.ts";
import { memberOf } from "../../../../game/room/state.ts";
import type { AccessibleGrid } from "../../../board/accessible_grid.ts";
import type { BoardOptions, Hand } from "../../../board/game.ts";
import { nameOf } from "../../../core/format.ts";
import { t } from "../../../core/language.ts";
import { useIsBefore } from "../../../ui/hooks.ts";
import { toast } from "../../../ui/notices.tsx";
import { Board } from "../../play/board.tsx";
import { describeMatchMode } from "../../play/describe.ts";
import { selectionsOf } from "../../room/match/match_play.tsx";
import { countBlocked } from "../../room/match/own_tally.tsx";
import type { Presence } from "../../room/session/presence.ts";
import { useRoomGame } from "../../room/session/room_game.ts";
import { colourOfZone } from "../play/zone_view.tsx";
import type { HereRoom, Zone } from "../seats/here_room.ts";
import { controlsOf, describeDevice, useControls } from "./controls.ts";
import { Cursor, useCursor } from "./cursor.ts";
import { TableGame } from "./table_game.ts";
import { isAllSteered } from "./zone_controls.ts";

type Props = { here: HereRoom; presence: Presence; match: Match; board: number } & BoardOptions;

/** `presence` and `match` are the lead's. It needs a key of its own for each match. */
export function OneBoard({ here, presence, match, board, ...options }: Props): JSX.Element {
  const watched = useRoomGame(presence, match, board);
  const game = useMemo(() => new TableGame(here, watched), [watched]);
  const [grid, setGrid] = useState<AccessibleGrid | null>(null);
  const hands = useMemo(() => new WeakMap<Zone, Hand>(), []);
  const seated = here.zones.filter(({ session }) => entrantOf(match, session.replica.you)?.board === board);
  const activate = useMemo(() => grid?.input.activate, [grid]);

  // Only where players take turns does a touch say whose it is.
  useLayoutEffect(() => {
    const refuse = (): void => toast(t.oneBoardByCursor);
    if (!grid) return;
    const { input } = grid;
    grid.input = describeMatchMode(match).whoseTurn
      ? { ...input, press: (...touch) => isOutOfTurn() || input.press(...touch) }
      : { press: refuse, activate: refuse };
  }, [grid]);

  /** In the turn of one who steers, a touch comes from a neighbour who has nothing else to play with. */
  function isOutOfTurn(): boolean {
    const controls = controlsOf(here);
    const zone = here.zones.find((zone) => isOnTurn(here, zone, board));
    const me = zone?.session.presence.value?.me;
    if (!me || !controls.isSteered(zone.number) || isAllSteered(here)) return false;
    toast(`${t.turnOf(nameOf(me))} · ${describeDevice(controls.holdingOf(zone.number)!.device)}`);
    return true;
  }

  function handOf(zone: Zone): Hand {
    const hand = hands.get(zone) ?? {
      member: zone.session.replica.you!,
      colour: "",
      tile: null,
      onHold: (cell: number) => controlsOf(here).cursors.get(zone.number)?.pin(cell),
    };
    hands.set(zone, hand);
    return Object.assign(hand, { colour: colourOfZone(zone) });
  }
  function choose(zone: Zone, cell: number): void {
    game.actAs(zone.session, () => activate!(cell, handOf(zone)));
  }

  const hasPhones = match.entrants.some(({ id, bot }) => !bot && !memberOf(presence.room, id)?.zone);
  return (
    <>
      <Board
        game={game}
        whose="own"
        {...options}
        hands={seated.map(handOf)}
        selections={hasPhones ? selectionsOf(presence, match, board) : undefined}
        onGrid={setGrid}
        onSelect={hasPhones ? (tile) => game.actor?.point(tile) : undefined}
        onBlocked={() => game.actor && countBlocked(game.actor)}
      />
      {seated.map((zone) => (
        <SeatCursor
          key={zone.occupant.token}
          {...{ here, zone, game, board, grid }}
          onChoose={(cell) => choose(zone, cell)}
        />
      ))}
    </>
  );
}

type CursorProps = {
  here: HereRoom;
  zone: Zone;
  game: TableGame;
  board: number;
  grid: AccessibleGrid | null;
  onChoose(cell: number): void;
};

/** A cursor waits while it is another's turn, and for a moment after its own miss. */
function SeatCursor({ here, zone, game, board, grid, onChoose }: CursorProps): null {
  const [, setIsOnTurn] = useState(() => isOnTurn(here, zone, board));
  const [lockEnd, setLockEnd] = useState<number>();
  const isLocked = useIsBefore(() => performance.now(), lockEnd);
  useLayoutEffect(() =>
    zone.session.news.subscribe(({ ownEffects }) => {
      if (ownEffects?.some(({ is }) => is === "missed")) setLockEnd(performance.now() + MISS_LOCK);
    }), [zone]);
  useLayoutEffect(() => game.subscribe(() => setIsOnTurn(isOnTurn(here, zone, board))), [game]);

  const open = (grid: AccessibleGrid): Cursor =>
    new Cursor(grid, zone.number, cornerOf(grid, zone.number), onChoose);
  useCursor(useControls(here), zone, grid, open, isLocked || !isOnTurn(here, zone, board));
  return null;
}

/** Where players don't take turns, it is always everyone's. */
function isOnTurn(here: HereRoom, zone: Zone, board: number): boolean {
  const match = here.lead.replica.room?.match;
  const whoseTurn = match && describeMatchMode(match).whoseTurn;
  return !whoseTurn || whoseTurn(match, board) === zone.session.replica.you;
}

/** Each cursor starts in the corner where it carries its number. */
function cornerOf(grid: AccessibleGrid, zone: number): number {
  let cell = 0;
  for (const _ of grid.cells) {
    cell = grid.neighbourOf(grid.neighbourOf(cell, zone % 2 ? "left" : "right"), zone > 2 ? "down" : "up");
  }
  return cell;
}
