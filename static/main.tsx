// Starts the page.
import { computed, effect } from "@preact/signals";
import { render } from "preact";
import { isOpen } from "../game/link/campaign.ts";
import { App } from "./app.tsx";
import { setAudio, startAudio } from "./core/audio/mod.ts";
import { chooseLanguage, hasWords, language, speak, t } from "./core/language.ts";
import { fillHistory, rename, replaceWith, visit } from "./core/navigation/history.ts";
import { parseRoute } from "./core/navigation/routes.ts";
import { carriedDeck } from "./core/built_in.ts";
import { startSyncing } from "./core/net/player_sync.ts";
import { preferences } from "./core/storage/preferences.ts";
import { progress } from "./core/storage/progress.ts";
import { savesHere } from "./core/storage/saves.ts";
import { DESCRIPTORS } from "./puzzles/mod.ts";
import { followBackdrop } from "./features/journey/stored_journey.ts";
import { startKeepingGuests } from "./features/players/guest.ts";
import { watchForPads } from "./parts/pads.ts";
import { prefetchSoloPlay } from "./parts/prefetch.ts";
import { guardDoubleClicks } from "./ui/double_clicks.ts";
import { clickForEveryFinger } from "./ui/fingers.ts";
import { prefersDark } from "./ui/media.ts";
import { toast } from "./ui/notices.tsx";
import { survivePageTranslation } from "./ui/translation.ts";

const root = document.documentElement;

function followPreferences(): void {
  const browserLanguage = chooseLanguage(navigator.languages ?? [navigator.language]);
  computed(() => preferences.value.language ?? browserLanguage).subscribe(async (wanted) => {
    if (!await speak(wanted) && hasWords.value) toast(t.refusals["no-host"]);
  });
  effect(() => {
    const { look, music, effects } = preferences.value;
    root.dataset.look = look === "auto" ? (prefersDark() ? "dark" : "light") : look;
    setAudio({ music, effects });
  });
  effect(() => {
    root.lang = language.value;
    if (hasWords.value) document.title = t.gameName;
  });
}

/** A tab that was closed in mid-game comes back to that game, even at the plain address. */
function returnToOpenGame(): void {
  const [latest] = savesHere();
  if (visit.value.route.to !== "menu" || !latest || latest.parked) return;
  const route = parseRoute(latest.hash);
  if (route.to === "round" && !isOpen(route.round, progress.value.stars)) return;
  visit.value = { ...visit.value, route };
  rename(route);
}

/** A copy that was saved as homework opens on its deck. */
function openCarriedDeck(): void {
  const deck = carriedDeck();
  if (deck && location.hash === "") replaceWith({ to: "deck", id: deck.id });
}

followPreferences();
followBackdrop();
for (const descriptor of DESCRIPTORS) descriptor.preferences?.follow();
startAudio();
guardDoubleClicks();
clickForEveryFinger();
survivePageTranslation(document.body);
openCarriedDeck();
returnToOpenGame();
if (visit.value.route.to !== "menu") fillHistory();
startKeepingGuests();
startSyncing();
prefetchSoloPlay();
watchForPads();

// The board's cursor shows only to those who steer it.
addEventListener("keydown", () => root.classList.add("keys"), true);
addEventListener("pointerdown", () => root.classList.remove("keys", "pads"), true);
addEventListener("keydown", ({ key }) => key === "Tab" && root.classList.remove("pads"), true);

hasWords.subscribe((ready) => ready && render(<App />, document.getElementById("app")!));
