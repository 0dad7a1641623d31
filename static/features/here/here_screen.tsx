// Several players on one screen: opens their room, and shows whichever part of its series has come.
import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { type ModeName, MODES, type Settings } from "../../../game/room/settings.ts";
import { liveMatch } from "../../../game/room/state.ts";
import { language } from "../../core/language.ts";
import type { HereRoute } from "../../core/navigation/routes.ts";
import { BrokenLink } from "../../ui/dead_end.tsx";
import { DeckRoom } from "../decks/deck_room.tsx";
import { findInPage } from "../decks/requests.ts";
import { NewDeck } from "../series/console/deck_choice.tsx";
import { closeSheets, shownSheet } from "../series/open_sheets.ts";
import { seriesIn } from "../series/series_presence.ts";
import { ShownSheet } from "../series/series_room.tsx";
import { BetweenRounds } from "./between_rounds.tsx";
import { useControls } from "./controls/controls.ts";
import { HereGate, type HereProps } from "./here_gate.tsx";
import { HereLobby } from "./lobby/lobby.tsx";
import { HereRound } from "./play/here_round.tsx";
import { newGuest } from "./seats/occupant.ts";
import { type Opening, useHereRoom } from "./seats/use_here_room.ts";

export function HereScreen({ route }: { route: HereRoute }): JSX.Element {
  const { deck, mode } = route;
  if (mode && !MODES.includes(mode as ModeName)) return <BrokenLink part={`mode=${mode}`} />;
  const enter = (chosen?: Partial<Settings>): JSX.Element => <Room route={route} chosen={chosen} />;
  return deck
    ? <DeckRoom id={deck} cards={route.cards} findInPage={() => findInPage(deck)} show={enter} />
    : enter();
}

function Room({ route, chosen }: { route: HereRoute; chosen?: Partial<Settings> }): JSX.Element {
  const here = useHereRoom(route, () => openingOf(route, chosen));
  return <HereGate here={here} show={(props) => <Party {...props} />} />;
}

/** Nobody is named until they say who they are, so every zone begins with a guest. */
function openingOf({ players = 2, rounds, mode, level }: HereRoute, chosen?: Partial<Settings>): Opening {
  const game = { ...mode && { mode: mode as ModeName }, ...level && { level }, ...chosen };
  return {
    series: {
      kind: "party",
      rounds,
      game: mode || level || chosen ? game : undefined,
      language: language.peek(),
    },
    occupants: Array.from({ length: players }, newGuest),
  };
}

function Party(props: HereProps): JSX.Element {
  const { here, presence } = props;
  useControls(here);
  const match = liveMatch(presence.room);
  const sheet = shownSheet();
  useLayoutEffect(() => void (match && closeSheets()), [match?.number]);
  useLayoutEffect(() => closeSheets, []);
  return (
    <>
      {match
        ? <HereRound {...props} match={match} />
        : sheet?.is === "new-deck"
        ? <NewDeck presence={presence} sheet={sheet} />
        : seriesIn(presence).phase === "lobby"
        ? <HereLobby {...props} />
        : <BetweenRounds {...props} />}
      {sheet && <ShownSheet presence={presence} sheet={sheet} />}
    </>
  );
}
