// Says whose turn it is: a frame in their colour round the board, under a plate with their name and their time.
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { isTableEvent } from "../../../game/memory/feature.ts";
import { turnEndsAt, whoseTurn } from "../../../game/memory/turns.ts";
import { entrantOf } from "../../../game/room/match.ts";
import type { BoardProps, Game, Sitting } from "../../board/game.ts";
import { nameOf } from "../../core/format.ts";
import { t } from "../../core/language.ts";
import { Avatar } from "../../ui/avatar.tsx";
import { useClock } from "../../ui/hooks.ts";
import { colourOf } from "../series/teams.ts";

/** The seconds show only from here, so that they hurry nobody who is only thinking. */
const LAST_SECONDS = 5;

/** Where several sit at one screen, "your" would not say whose. */
export function describeTurn({ match, players }: Sitting, id: string): string {
  return players.length === 1 && players[0] === id ? t.yourTurn : t.turnOf(nameOf(entrantOf(match, id)!));
}

/** In teams it is the team's, as on the player's zone and cursor. Their own might be the other team's. */
export function colourAt({ room, match }: Sitting, id: string): string | undefined {
  const player = entrantOf(match, id);
  return player && colourOf(room.series, player, player.effort?.team);
}

type Props = Pick<BoardProps, "game" | "whose" | "covered"> & { children: ComponentChildren };

export function TurnFrame({ game, whose, covered, children }: Props): JSX.Element {
  const sitting = game.sitting!;
  const { match, board, players } = sitting;
  // The figures round another table's board can wait for the room's pulse, but this can't.
  const [, setNews] = useState<object>();
  useLayoutEffect(() =>
    game.subscribe(({ events }) => {
      if (events?.some((event) => isTableEvent(event) && event.board === board)) setNews({});
    }), [game]);
  const player = entrantOf(match, whoseTurn(match, board) ?? null);
  const isOwn = whose === "own" && players.includes(player?.id ?? "");
  return (
    <div
      class={isOwn ? "turn-frame own" : "turn-frame"}
      style={{ "--turn": player ? colourAt(sitting, player.id) : "transparent" }}
    >
      <div class="turn-line">
        {player && (
          <p class="turn-plate" key={player.id}>
            <Avatar who={player} />
            <b>{describeTurn(sitting, player.id)}</b>
            {!covered && <TimeLeft game={game} />}
          </p>
        )}
      </div>
      {children}
    </div>
  );
}

function TimeLeft({ game }: { game: Game }): JSX.Element | null {
  const { room, match, board } = game.sitting!;
  const end = turnEndsAt(room, match, board);
  const isRunning = (time: number): boolean => game.isTicking && time < end && end < Infinity;
  const time = useClock(() => game.time(), (time) => isRunning(time) ? (end - time) % 1000 : null);
  const seconds = Math.ceil((end - time) / 1000);
  return isRunning(time) && seconds <= LAST_SECONDS
    ? <span class="turn-seconds" key={seconds} translate={false}>{seconds}</span>
    : null;
}
