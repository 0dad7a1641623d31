// The screens of those who lead a game: the host, a teacher, the owner of a series, and the TV.
import "./results.ts";
import "./hosting_words.ts";

export { ClassScreen } from "../features/classes/class_screen.tsx";
export { TeacherScreen } from "../features/classes/teacher_screen.tsx";
export { EditorScreen as DeckEditor } from "../features/decks/editor/editor.tsx";
export { Host } from "../features/host/host_screen.tsx";
export { ClassDialog } from "../features/players/roster/class_dialog.tsx";
export { RosterScreen } from "../features/players/roster/roster_screen.tsx";
export { ConsoleScreen } from "../features/series/console/console.tsx";
export { NewDeck } from "../features/series/console/deck_choice.tsx";
export { OwnersSheet } from "../features/series/console/sheets.tsx";
export { BigScreen } from "../features/tv/big_screen.tsx";
