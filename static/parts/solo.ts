// The rest of solo play.
import "./extras.ts";
import "./solo_words.ts";

export { READY_DECKS } from "../../game/decks/ready.ts";
export { ArcadeReplay } from "../features/arcade/arcade_replay.tsx";
export { ArcadeScreen } from "../features/arcade/arcade_screen.tsx";
export { Campaign } from "../features/campaign/campaign_map.tsx";
export { DeckScreen } from "../features/decks/deck_screen.tsx";
export { DecksScreen } from "../features/decks/decks_screen.tsx";
export { PracticeScreen } from "../features/decks/practice/practice_way.tsx";
export { UnitLinkScreen } from "../features/decks/units/link_screen.tsx";
export { LayoutEditor } from "../features/editor/editor_screen.tsx";
export { JourneyMap } from "../features/journey/journey_map.tsx";
export { sceneryOf } from "../features/journey/scenery.ts";
export { StageScreen } from "../features/journey/stage_way.tsx";
export { About } from "../features/menu/about.tsx";
export { SetupScreen } from "../features/menu/setup_screen.tsx";
export { PlayersScreen } from "../features/players/players_screen.tsx";
export { ProfileScreen } from "../features/players/profile/profile_screen.tsx";
export { RecordsScreen } from "../features/records/records_screen.tsx";
export { ReplayScreen } from "../features/records/replay_screen.tsx";
