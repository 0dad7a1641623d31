// The tile themes, each with the faces that a deal can show.
import { buildThemes } from "../../server/build/themes.ts";
import { FACES_IN_THEME } from "../../static/puzzles/link/faces.ts";

export const themes = Object.fromEntries(
  Object.entries(buildThemes()).map(([id, faces]) => [id, faces.slice(0, FACES_IN_THEME)]),
);
