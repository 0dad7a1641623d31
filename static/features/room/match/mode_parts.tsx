// Ties the parts that a mode adds to a match's screen to the room's session.
import type { ComponentChildren, JSX } from "preact";
import type { Entrant, Match } from "../../../../game/room/match.ts";
import type { MatchView } from "../../../board/descriptor.ts";
import type { Game } from "../../../board/game.ts";
import { describeMatchMode } from "../../play/describe.ts";
import type { Presence } from "../session/presence.ts";

/** The children are shown in a mode that has no such part. */
type Props = { presence: Presence; match: Match; children?: ComponentChildren };

function viewOf({ session, me }: Presence, match: Match): MatchView {
  return { match, you: me.id, now: () => session.now() };
}

export function ModeControls(
  { presence, match, game, disabled }: Props & { game: Game; disabled: boolean },
): JSX.Element | null {
  const { Controls } = describeMatchMode(match);
  const { session } = presence;
  if (!Controls) return null;
  return (
    <Controls
      view={viewOf(presence, match)}
      game={game}
      disabled={disabled || session.isCutOff.value}
      unanswered={() => session.replica.unconfirmed().map(({ order }) => order.command)}
      send={(command) => session.do(command)}
      listen={(listener) =>
        session.news.subscribe(({ applied }) => {
          for (const { event } of applied) listener(event, session.replica.room!.match!);
        })}
    />
  );
}

export function ModeFeed({ presence, match, children }: Props): JSX.Element {
  const { Feed } = describeMatchMode(match);
  return Feed && presence.isOnline ? <Feed view={viewOf(presence, match)}>{children}</Feed> : <>{children}</>;
}

export function ModeNote({ presence, match, entrant, children }: Props & { entrant: Entrant }): JSX.Element {
  const { Note } = describeMatchMode(match);
  return Note ? <Note view={viewOf(presence, match)} entrant={entrant} /> : <>{children}</>;
}
