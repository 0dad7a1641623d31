// The tour's leg through a quick match, from its lobby to its result.
import { button, playPair, reach, roomOf } from "../browser/play.ts";
import { skipCountdown } from "../browser/rooms.ts";
import { until } from "../server/harness.ts";
import { GUESTS, WORDINGS } from "./stops.ts";

export async function room(site, locale, stop) {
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

  // The countdown would be over before it had been looked at in every size, so a copy of it is kept.
  await page.evaluate(() =>
    new MutationObserver(() => globalThis.kept ??= document.querySelector(".countdown")?.cloneNode(true))
      .observe(document.body, { childList: true, subtree: true })
  );
  await button(page, t.ready).click();
  await page.waitForFunction(() => globalThis.kept);
  await skipCountdown(site, id, [page]);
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
  await skipCountdown(site, id, [page]);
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
