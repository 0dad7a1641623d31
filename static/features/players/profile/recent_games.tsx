// The latest games of a player, alone and in rooms.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { PlayedGame } from "../../../../game/players/history.ts";
import { PUZZLE_NAMES, PUZZLES, RULES } from "../../../../game/puzzles.ts";
import { type ModeName, modesFor } from "../../../../game/room/settings.ts";
import { formatDate, formatTime } from "../../../core/format.ts";
import { go } from "../../../core/navigation/history.ts";
import { parseRoute, type SoloRoute } from "../../../core/navigation/routes.ts";
import { isGameAddress } from "../../../core/storage/saves.ts";
import { Button } from "../../../ui/button.tsx";
import { Icon } from "../../../ui/icon.tsx";
import { describeMode } from "../../play/describe.ts";
import { titleOf } from "../../../way_list.tsx";
import { t } from "../../../core/language.ts";

const FIRST_SHOWN = 6;
const MORE_SHOWN = 20;

export function RecentGames({ games, isOwn }: { games: PlayedGame[]; isOwn: boolean }): JSX.Element {
  const [shown, setShown] = useState(FIRST_SHOWN);
  return (
    <section class="card stack" aria-label={t.recentGames}>
      <div class="profile-heading">
        <h2>{t.recentGames}</h2>
      </div>
      {games.length === 0 ? <p class="muted">{t.noGamesYet}</p> : (
        <ol class="recent-games">
          {games.slice(0, shown).map((game) => (
            <li key={game.id} data-outcome={game.outcome}>
              <Icon name={game.match ? "people" : game.outcome === "won" ? "check" : "clock"} />
              <span class="who">
                <b>{nameOf(game)}</b>
                <small>{formatDate(game.at)} · {formatTime(game.time)}</small>
              </span>
              <b>{resultOf(game)}</b>
            </li>
          ))}
        </ol>
      )}
      {games.length === 0 && isOwn && (
        <Button look="primary" icon="play" onClick={() => go({ to: "quick" })}>{t.play}</Button>
      )}
      {games.length > shown && (
        <Button look="quiet" onClick={() => setShown(shown + MORE_SHOWN)}>{t.earlierGames}</Button>
      )}
    </section>
  );
}

/** A history may come from a newer version, so what it names is looked up and not trusted. */
function nameOf({ match, boards, hash = "" }: PlayedGame): string {
  if (boards !== undefined) return t.arcadeRun;
  if (match) {
    const puzzle = PUZZLE_NAMES.find((name) => name === match.puzzle);
    return puzzle && modesFor(puzzle).includes(match.mode as ModeName)
      ? t.matchOf(describeMode({ puzzle, mode: match.mode as ModeName }).name, match.players)
      : t.playTogether;
  }
  if (!isGameAddress(hash)) return t.soloGame;
  const route = parseRoute(hash) as SoloRoute;
  // Only a single deal is named by its spec, and its address has all that the name needs.
  const { setup, mode } = route.to === "deal"
    ? route
    : { setup: PUZZLES[0].setups.defaults, mode: undefined };
  return titleOf(route, { rules: RULES, setup, terms: mode === "relaxed" ? mode : "solo", seed: 0 });
}

function resultOf({ outcome, match, boards }: PlayedGame): string {
  if (boards !== undefined) return t.gameBoards(boards);
  if (!match) return outcome === "won" ? t.gameCleared : t.gameNotCleared;
  return outcome === "lost" && match.players > 2 && match.place > 1
    ? t.gamePlace(match.place)
    : t.gameOutcomes[outcome];
}
