// Several players on one screen: opens their room, and shows whichever part of its series has come.
import type { JSX } from "preact";
import type { ModeName } from "../../../game/room/settings.ts";
import { liveMatch } from "../../../game/room/state.ts";
import { language, t } from "../../core/language.ts";
import type { HereRoute } from "../../core/navigation/routes.ts";
import { Message } from "../../ui/page.tsx";
import { SeriesRoom } from "../series/series_room.tsx";
import { newGuest } from "./seats/occupant.ts";
import { type Opening, useHereRoom } from "./seats/use_here_room.ts";
import { Zones } from "./zones.tsx";

export function HereScreen({ route }: { route: HereRoute }): JSX.Element {
  const here = useHereRoom(route, () => openingOf(route));
  const presence = here?.lead.presence.value;
  if (!presence) return <Message title={t.oneScreen} isWait />;
  if (!liveMatch(presence.room)) return <SeriesRoom presence={presence} />;
  return (
    <main data-phase="playing" class="here">
      <Zones here={here} />
    </main>
  );
}

function openingOf({ players = 2, rounds, mode, level, deck }: HereRoute): Opening {
  const game = { ...mode && { mode: mode as ModeName }, ...level && { level }, ...deck && { deck } };
  return {
    series: {
      kind: "party",
      rounds,
      game: mode || level || deck ? game : undefined,
      language: language.peek(),
    },
    occupants: Array.from({ length: players }, newGuest),
  };
}
