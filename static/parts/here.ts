// Several players on one screen.
import "./hosting.ts";
import "./here_words.ts";

export { HereScreen } from "../features/here/here_screen.tsx";
export { WhiteboardScreen } from "../features/whiteboard/whiteboard_screen.tsx";
