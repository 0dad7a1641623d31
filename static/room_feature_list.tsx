// A room with the features that build on it: a series, decks and the big screen.
import type { JSX } from "preact";
import type { Settings } from "../game/room/settings.ts";
import type { RoomRoute } from "./core/navigation/routes.ts";
import { SpokenPrompts } from "./features/comfort/spoken_prompts.ts";
import { DeckRoom } from "./features/decks/deck_room.tsx";
import { OffersButton } from "./features/decks/offers/offers_button.tsx";
import { MatchRoom } from "./features/room/match_room.tsx";
import { PLAIN_ROOM } from "./features/room/room_kind.ts";
import { RoomScreen } from "./features/room/room_screen.tsx";
import type { Presence } from "./features/room/session/presence.ts";
import { SERIES_ROOM, seriesRequest } from "./features/series/series_kind.tsx";
import { SeriesRoom } from "./features/series/series_room.tsx";
import { HOSTING } from "./part_list.ts";
import { lateScreen } from "./ui/on_demand.tsx";

const BigScreen = lateScreen(HOSTING, (p) => p.BigScreen);

export function AnyRoom({ route }: { route: RoomRoute }): JSX.Element {
  function show(presence: Presence): JSX.Element {
    if (presence.me.role === "screen") return <BigScreen presence={presence} />;
    return (
      <>
        {presence.room.series
          ? <SeriesRoom presence={presence} />
          : <MatchRoom presence={presence} underNextMatch={<OffersButton presence={presence} />} />}
        <SpokenPrompts presence={presence} />
      </>
    );
  }

  const enter = (settings?: Partial<Settings>): JSX.Element => (
    <RoomScreen
      route={route}
      {...route.series ? { request: { series: seriesRequest(route.series, settings) } } : { settings }}
      kindOf={(room) => room.series ? SERIES_ROOM : PLAIN_ROOM}
      show={show}
    />
  );
  return route.deck ? <DeckRoom id={route.deck} cards={route.cards} show={enter} /> : enter(route.setup);
}
