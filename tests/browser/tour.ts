// A walk through every screen and state of the game. Screenshots, accessibility and layout checks all take it.
import { COUNTDOWN } from "../../game/room/opening.ts";
import { until } from "../server/harness.ts";
import { en, zhHans, zhHant } from "../static/wording.ts";
import { brawl } from "./brawl.ts";
import { decks } from "./decks_tour.ts";
import { arcadeAndEditor } from "./arcade_and_editor.ts";
import { lessonShown } from "./crowd.ts";
import {
  button,
  clearBoard,
  playPair,
  reach,
  roomOf,
  skippableClock,
  skipTime,
  solvePicture,
  tap,
} from "./play.ts";
import { party } from "./party_tour.ts";
import { profiles } from "./profile_tour.ts";
import { lessonLed } from "./series_tour.ts";
import { SCREENS } from "./site.ts";
import { journey } from "./journey.ts";
import { newAddress, whoIsPlaying } from "./players_tour.ts";
import { specialTiles } from "./special_tiles.ts";

export const WORDINGS = { "en-GB": en, "zh-CN": zhHans, "zh-TW": zhHant };
/** Only ever shown, never contacted. */
export const SHOWN_ADDRESSES = [
  { adapter: "Wi-Fi", address: "192.168.1.19" },
  { adapter: "Ethernet", address: "10.0.0.23" },
];
const GUESTS = ["小雨", "Grandpa Li", "Mia 🐼", "阿豪", "Noor", "Alexandria-Josephine"];

/** Each leg calls `stop(name, page)` in every state that it reaches. */
export const LEGS = {
  whoIsPlaying,
  menus,
  solo,
  pictures,
  decks,
  arcadeAndEditor,
  specialTiles,
  journey,
  room,
  brawl,
  lessonShown,
  lessonLed,
  party,
  profiles,
  host,
  newAddress,
};

/**
 * Gives the function that stops in a dialog: it presses the `opener`, waits for a selector or a function if one
 * is given, and afterwards closes the dialog.
 */
export function dialogsOf(page, stop) {
  return async (name, opener, shown = "dialog") => {
    await opener.click();
    await (typeof shown === "string" ? page.waitForSelector(shown) : shown());
    await stop(name, page);
    const dialog = await page.locator("dialog").last().elementHandle();
    await page.keyboard.press("Escape");
    await page.waitForFunction((dialog) => !dialog.isConnected || !dialog.open, dialog);
  };
}

async function visit(page, hash) {
  await page.evaluate((hash) => location.hash = hash, hash);
  await page.waitForFunction(() =>
    !document.querySelector(".message") || document.querySelector(".message button")
  );
}

async function menus(site, locale, stop) {
  const t = WORDINGS[locale];
  const page = await site.open("", { locale });
  await stop("title", page);
  for (
    const name of [
      "quick",
      "campaign",
      "pictures",
      "together",
      "records",
      "settings",
      "help",
      "about",
      "nowhere",
    ]
  ) {
    await visit(page, `#/${name}`);
    await stop(name, page);
  }
  await visit(page, "#/quick");
  await button(page, t.allBoardChoices).click();
  await stop("all-choices", page);
  // Only a phone has More.
  const phone = await site.open("", { locale, viewport: SCREENS.phone });
  await dialogsOf(phone, stop)("more-ways", button(phone, t.moreWays));
  await phone.context().close();
  const owner = await site.server.join({ name: GUESTS[0] });
  await visit(page, "#/");
  await page.getByText(t.roomOf(GUESTS[0])).waitFor();
  await stop("title-with-room", page);
  await owner.do({ do: "leave" });
}

async function solo(site, locale, stop) {
  const t = WORDINGS[locale];
  const page = await site.open("", { locale, prepare: skippableClock });
  const slowly = () => skipTime(page, 900);
  await button(page, t.solo).click();
  await playPair(page);
  await stop("lesson", page);
  await clearBoard(page, slowly);
  await stop("won", page);
  await button(page, t.save).click();
  await page.getByText(t.placed(1)).waitFor();
  await button(page, t.records).click();
  await page.waitForSelector(".records li");
  await stop("records-filled", page);
  await page.click(".records li button");
  await button(page, t.pause).click();
  await stop("replay", page);

  await visit(page, "#/link?level=9&seed=7&gravity=down");
  for (let pairs = 0; pairs < 6; pairs++) await playPair(page);
  await button(page, t.items.hint).click();
  await tap(page, { row: 6, col: 6 });
  await stop("level-9", page);
  await button(page, t.pause).click();
  await stop("paused", page);
  await button(page, t.restart).click();
  await stop("restart-question", page);
  await page.keyboard.press("Escape");
  await button(page, t.share).click();
  await stop("share", page);
  await page.keyboard.press("Escape");
  await button(page, t.resume).click();
  await skipTime(page, 400_000);
  await playPair(page);
  await stop("lost", page);

  await visit(page, "#/link?level=5&seed=3&shape=heart&mode=relaxed");
  await stop("relaxed", page);
  await visit(page, "#/campaign/1");
  await clearBoard(page, slowly);
  await stop("round-won", page);
  await visit(page, "#/campaign");
  await stop("campaign-begun", page);
  await visit(page, "#/daily");
  await reach(page, "playing");
  const second = await page.context().newPage();
  await second.goto(site.origin);
  await button(page, t.continueHere).waitFor();
  await second.close();
  await stop("game-moved", page);
}

async function pictures(site, locale, stop) {
  const t = WORDINGS[locale];
  const page = await site.open("#/slide?size=4&seed=7&scene=panda_garden", {
    locale,
    prepare: skippableClock,
  });
  await button(page, t.items.hint).click();
  await page.waitForSelector("[data-hint]");
  await stop("slide", page);
  await visit(page, "#/slide?size=3");
  await solvePicture(page, () => skipTime(page, 700));
  await stop("slide-won", page);
  await visit(page, "#/pictures");
  const buffer = await page.screenshot();
  await page.setInputFiles("input[type=file]", { name: "photo.png", mimeType: "image/png", buffer });
  await page.waitForSelector(".crop");
  await stop("crop", page);
}

async function room(site, locale, stop) {
  const t = WORDINGS[locale];
  const page = await site.open("#/room/new", { locale });
  const id = await roomOf(page);
  const state = () => site.server.roomState(id);
  await stop("lobby-alone", page);
  await button(page, `${t.change}$`).click();
  await page.getByRole("radio", { name: t.levelN(9) }).click();
  await stop("room-settings", page);
  await button(page, t.done).click();
  await button(page, t.botButtons[1]).click();
  const guests = [];
  for (const name of GUESTS) guests.push(await site.server.join({ room: id, name }));
  await guests[0].do({ do: "phrase", phrase: "hello" });
  await guests[1].do({ do: "say", text: "Ready when you are 🙂" });
  for (const guest of guests) await guest.ready();
  await stop("lobby-full", page);

  const late = await site.open(`#/room/${id}`, { locale });
  await button(late, t.watch).waitFor();
  await stop("room-full", late);
  await button(late, t.watch).click();
  const screen = await site.open(`#/room/${id}/screen`, { locale });
  await reach(screen, "watching");
  await stop("big-screen-lobby", screen);

  await button(page, t.ready).click();
  await reach(page, "countdown");
  // The countdown would be over before it had been looked at in every size.
  await page.evaluate(() => globalThis.kept = document.querySelector(".countdown").cloneNode(true));
  site.skip(COUNTDOWN);
  await reach(page, "playing");
  await until(() => guests.every(({ now, match }) => now >= match.startsAt));
  for (const [index, guest] of guests.entries()) {
    for (let moves = 0; moves < 3 + 4 * index; moves++) await guest.move();
  }
  for (let pairs = 0; pairs < 4; pairs++) await playPair(page);
  await guests[2].do({ do: "phrase", phrase: "nice" });
  await stop("match", page);
  await stop("watching", late);
  await stop("big-screen", screen);
  await page.evaluate(() => document.querySelector(".table").append(globalThis.kept));
  await stop("countdown", page);
  await page.evaluate(() => globalThis.kept.remove());
  await button(page, t.leave).click();
  await stop("leave-match", page);
  await button(page, t.cancel).click();
  await guests[0].playOut();
  await reach(page, "lost");
  await stop("match-lost", page);
  await stop("big-screen-result", screen);
  await Promise.all([late, screen].map((other) => other.context().close()));

  await button(page, t.backToLobby).click();
  for (const guest of guests.splice(2)) await guest.do({ do: "leave" });
  await page.getByRole("radio", { name: t.modes.grab }).click();
  await until(() => state().settings.mode === "grab");
  for (const guest of guests) await guest.ready();
  await button(page, t.ready).click();
  await reach(page, "countdown");
  site.skip(COUNTDOWN);
  await reach(page, "playing");
  guests.forEach((guest, index) =>
    guest.connection.send({ t: "point", tile: guest.round.position.board.cells[40 + 30 * index] })
  );
  await playPair(page);
  await stop("grab", page);
  await page.context().setOffline(true);
  await page.waitForSelector(".veil");
  await stop("offline", page);
  await page.context().setOffline(false);
  await page.waitForSelector(".veil", { state: "detached" });
  for (let pairs = 0; pairs < 72 && !state().match.verdict; pairs++) await playPair(page);
  await reach(page, "won", "lost");
  await stop("match-won", page);
}

async function host(site, locale, stop) {
  const t = WORDINGS[locale];
  const page = await site.open("#/host", { locale, origin: site.server.origin });
  await page.waitForSelector(".host-join");
  await stop("host", page);
  await page.click("summary");
  await stop("host-help", page);
  await dialogsOf(page, stop)("restore", button(page, t.restoreBackup));
}
