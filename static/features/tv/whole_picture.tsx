// The finished picture after a picture race.
import type { ComponentChildren, JSX } from "preact";
import type { Match } from "../../../game/room/match.ts";
import { PictureCanvas } from "../../ui/picture_canvas.tsx";
import { usePicture } from "../pictures/sources.ts";
import { useIsBefore } from "../../ui/hooks.ts";
import { hasPicture, resultTime } from "../room/match/reveal.ts";
import type { Presence } from "../room/session/presence.ts";

type Props = { presence: Presence; match: Match };

export function WholePicture({ presence, match }: Props): JSX.Element {
  return <PictureCanvas picture={usePicture(match.rounds[0].spec, match.picture, presence.session.id)} />;
}

/** The picture fills the table for a while, and then the result takes its place. */
export function PictureFirst(
  { presence, children }: { presence: Presence; children: ComponentChildren },
): JSX.Element {
  const { match } = presence.room;
  const isShowing = useIsBefore(() => presence.session.now(), resultTime(match));
  if (!isShowing || !hasPicture(match)) return <>{children}</>;
  return (
    <div class="table tv-picture">
      <WholePicture presence={presence} match={match} />
    </div>
  );
}
