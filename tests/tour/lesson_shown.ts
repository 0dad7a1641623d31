// The tour's leg through a lesson on the big screen, and then its report.
import { Crowd } from "../browser/series/crowd.ts";

export async function lessonShown(site, locale, stop) {
  const crowd = await Crowd.gather(site, 9, { kind: "class", teams: 2, rounds: 1 });
  const tv = await site.open(`#/room/${crowd.id}/screen`, { locale, ...site.hostPc });
  await tv.waitForSelector(".tv-gathering");
  await stop("big-screen-gathering", tv);
  await crowd.start();
  await crowd.miss(crowd.players[0], "apple", "river");
  for (const [index, player] of crowd.players.entries()) await crowd.play(player, index + 1);
  await tv.waitForSelector(".tv-lane.done");
  await stop("big-screen-track", tv);
  await crowd.endRound();
  await tv.waitForSelector(".outcome");
  site.skip(12_000);
  await tv.waitForSelector(".confetti");
  await stop("big-screen-champion", tv);
  await tv.goto(`${site.server.origin}/#/results/${crowd.state.series.id}`);
  await tv.waitForSelector(".card-grid");
  await stop("class-report", tv);
  for (const [index, view] of ["pupils", "cards"].entries()) {
    await tv.getByRole("radio").nth(index + 1).click();
    await stop(`class-report-${view}`, tv);
  }
}
