// Starts the page.
import { render } from "preact";
import { isOpen } from "../game/link/campaign.ts";
import { App } from "./app.tsx";
import { setAudio, startAudio } from "./core/audio/mod.ts";
import { applyTheme } from "./puzzles/link/themes.ts";
import { rename, visit } from "./core/navigation/history.ts";
import { parseRoute } from "./core/navigation/routes.ts";
import { preferences } from "./core/storage/preferences.ts";
import { progress } from "./core/storage/progress.ts";
import { saves } from "./core/storage/saves.ts";
import { guardDoubleClicks } from "./ui/double_clicks.ts";
import { chooseLanguage, language, setLanguage, t } from "./core/wording/mod.ts";

const root = document.documentElement;
const darkSystem = matchMedia("(prefers-color-scheme: dark)");

function applyPreferences(): void {
  const { look, music, effects } = preferences.value;
  setLanguage(preferences.value.language ?? chooseLanguage(navigator.languages ?? [navigator.language]));
  root.lang = language;
  document.title = t.gameName;
  root.dataset.look = look === "auto" ? (darkSystem.matches ? "dark" : "light") : look;
  setAudio({ music, effects });
  applyTheme();
}

/** A tab that was closed in mid-game comes back to that game, even at the plain address. */
function returnToOpenGame(): void {
  const [latest] = saves.value;
  if (visit.value.route.to !== "menu" || !latest || latest.parked) return;
  const route = parseRoute(latest.hash);
  if (route.to === "round" && !isOpen(route.round, progress.value.stars)) return;
  visit.change({ route });
  rename(route);
}

preferences.subscribe(applyPreferences);
darkSystem.addEventListener("change", applyPreferences);
applyPreferences();
startAudio();
guardDoubleClicks();
returnToOpenGame();

// The board's cursor shows only to those who steer it.
addEventListener("keydown", () => root.classList.add("keys"), true);
addEventListener("pointerdown", () => root.classList.remove("keys"), true);

render(<App />, document.getElementById("app")!);
