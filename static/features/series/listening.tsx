// Listening in a series: the owner's choice for its rounds, and what a device without the voice is told beforehand.
import type { JSX } from "preact";
import type { Listen } from "../../../game/decks/deck.ts";
import { modeOf, type Settings } from "../../../game/room/settings.ts";
import { firstUnplayed } from "../../../game/series/series.ts";
import { range } from "../../ui/select.tsx";
import { summaryOf } from "../decks/board/deck_names.ts";
import { ListenField, listeningProblem } from "../decks/listening/fields.tsx";
import type { InRoom } from "../room/session/presence.ts";
import { plan, type Planned, plannedIn } from "./planning.ts";
import { seriesIn } from "./series_presence.ts";

/** Tiles that lie face down have nothing to say. */
function canListen(game: Settings): boolean {
  return game.puzzle === "link" && Boolean(game.deck) && !modeOf(game).isBlind;
}

export function listenOf(game: Settings): Listen | null {
  return canListen(game) ? game.listen ?? null : null;
}

function problemOf(game: Settings): string | null {
  const listen = listenOf(game);
  return listen && listeningProblem({ languages: summaryOf(game.deck!)?.languages, listen });
}

/** Whether this device will show speakers in place of a side's text. */
export function isSoundOnly(game: Settings): boolean {
  return (listenOf(game) ?? "tap") !== "tap" && !problemOf(game);
}

export function RoundListenField({ presence, round }: InRoom & { round: Planned }): JSX.Element | null {
  const game = plannedIn(presence, round);
  if (!canListen(game)) return null;
  return (
    <ListenField
      languages={summaryOf(game.deck!)?.languages}
      listen={game.listen}
      onPick={(listen) => plan(presence, { listen }, round)}
    />
  );
}

/** What this device can't speak of the rounds to come. A teacher's own device plays none of them, unless it has zones. */
export function RoundsListening({ presence }: InRoom): JSX.Element | null {
  const { me, isOwner, room } = presence;
  if (isOwner && me.role !== "seated" && !room.members.some(({ zone }) => zone)) return null;
  const series = seriesIn(presence);
  const problems = range(firstUnplayed(series), series.playlist.length - 1).flatMap((round) =>
    problemOf(plannedIn(presence, round)) ?? []
  );
  return <>{[...new Set(problems)].map((text) => <p key={text} class="note" role="status">{text}</p>)}</>;
}
