// The tour's leg through a Class, as its teacher and a pupil see it.
import { button, clearBoard, reach, roomOf } from "../browser/play.ts";
import { skipCountdown } from "../browser/rooms.ts";
import { until } from "../server/harness.ts";
import { dialogsOf, WORDINGS } from "./stops.ts";

const NAMES = ["小雨", "Mia 🐼", "Alexandria-Josephine", "阿豪", "Noor", "欧阳娜娜"];

export async function lessonLed(site, locale, stop) {
  const t = WORDINGS[locale];
  await site.server.post("/api/host/players", { names: NAMES.join("\n"), group: "3B" });
  const teacher = await site.open("#/room/new?kind=class&teams=4&rounds=2&level=1", {
    ...site.hostPc,
    locale,
  });
  const id = await roomOf(teacher);
  await until(() => site.server.roomState(id).series.rules.group);
  const crowd = [];
  for (const name of ["Typed name", ...NAMES.slice(3)]) {
    crowd.push(await site.server.join({ room: id, name }));
  }
  const pupil = await site.open(`#/room/${id}`, { locale });
  await pupil.waitForSelector(".class-names");
  await stop("class-lobby", teacher);
  await stop("class-lobby-pupil", pupil);
  const opens = dialogsOf(teacher, stop);
  await opens("series-options", button(teacher, t.seriesOptions));
  await opens("class-deck", button(teacher, t.chooseAnotherDeck), ".deck-entry");
  await opens("series-team", teacher.locator(".team h3 button").first());

  await button(teacher, t.startMatch).click();
  await skipCountdown(site, id, [pupil], crowd);
  site.skip(20_000);
  for (const [index, player] of crowd.entries()) {
    for (let pairs = 4 * index; pairs > 0 && player.round.status === "playing"; pairs--) player.move();
  }
  await crowd.at(-1).drop();
  await clearBoard(pupil);
  await pupil.waitForSelector(".watched");
  await stop("series-finished", pupil);
  await stop("series-console", teacher);
  await button(teacher, t.consoleEndRound).click();
  await button(teacher.getByRole("dialog"), t.consoleEndRound).click();
  await reach(pupil, "standings");
  await stop("series-standings", pupil);
  await button(teacher, t.consoleNextRound).click();
  await button(teacher, t.consoleEndRound).click();
  await button(teacher.getByRole("dialog"), t.consoleEndRound).click();
  await reach(teacher, "champion");
  await stop("series-champion", teacher);
  await opens("class-report-sheet", button(teacher, t.reportTitle), ".report");
}
