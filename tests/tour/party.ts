// The tour's leg through a Party, from its owner's and a guest's lobby to the picture and the past results.
import { photoFiles } from "../browser/decks/decks.ts";
import { button, clearBoard, playPair, reach, roomOf } from "../browser/play.ts";
import { skipCountdown } from "../browser/rooms.ts";
import { dialogsOf, WORDINGS } from "./stops.ts";

export async function party(site, locale, stop) {
  const t = WORDINGS[locale];
  const owner = await site.open("#/room/new?kind=party", { locale });
  const id = await roomOf(owner);
  const guest = await site.open(`#/room/${id}`, { locale });
  const child = await site.server.join({ room: id, name: "Little Maximilian" });
  const [ownerOpens, guestOpens] = [owner, guest].map((page) => dialogsOf(page, stop));

  await guestOpens("own-name", button(guest, t.changeName));
  await guestOpens("offer-photos", button(guest, t.offerPhotos), async () => {
    await guest.setInputFiles("dialog input[type=file]", await photoFiles(guest, 3));
    await guest.locator(".offers li").nth(2).waitFor();
  });
  await stop("party-lobby-guest", guest);
  await stop("party-lobby", owner);
  await ownerOpens("photos-offered", button(owner, t.photosOffered(3)), ".offers");
  await ownerOpens("series-rounds", button(owner, t.planRounds));
  await button(owner, t.planRounds).click();
  await ownerOpens("series-round", owner.locator(".playlist.editable button").first(), "dialog .choice");
  await button(owner, t.done).click();
  await ownerOpens(
    "series-player",
    owner.locator(".person button", { hasText: child.member.name }),
    async () => {
      await owner.getByRole("combobox", { name: t.handicap }).selectOption({ index: 3 });
      await owner.getByRole("combobox", { name: t.needs }).selectOption("child");
    },
  );

  await ownerOpens("photos-waiting", button(owner, t.startMatch));
  await button(owner, t.startMatch).click();
  await button(owner, t.startWithoutOffers).click();
  await skipCountdown(site, id, [owner, guest], [child]);
  await playPair(owner);
  await stop("series-round-played", owner);
  await button(owner, t.pause).click();
  await reach(guest, "paused");
  await stop("series-paused", guest);
  await ownerOpens("series-console-sheet", button(owner, t.consoleTitle));
  await button(owner, t.consoleResume).click();
  await reach(guest, "playing");
  await clearBoard(guest);
  await reach(guest, "finished");
  await button(owner, t.consoleEndRound).click();
  await button(owner.getByRole("dialog"), t.consoleEndRound).click();
  await button(owner, t.consoleNextRound).waitFor();
  await button(owner, t.pause).click();
  await stop("party-standings", owner);
  const tv = await site.open(`#/room/${id}/screen`, { locale });
  await tv.getByText(child.member.name).waitFor();
  await stop("big-screen-standings", tv);
  await tv.context().close();

  await button(owner, t.consoleTitle).click();
  await button(owner, t.consoleFinish).click();
  await button(owner, t.consoleFinishIt).waitFor();
  await stop("series-question", owner);
  await button(owner, t.consoleFinishIt).click();
  await reach(guest, "champion");
  await stop("party-champion", guest);
  await guestOpens("keepsake", button(guest, t.keepsakeSave), "dialog img");

  const host = await site.open("#/results", { locale, ...site.hostPc });
  await host.getByText(t.keptSize(3, 1)).waitFor();
  await stop("past-results", host);
  await host.getByText(t.keptSize(3, 1)).click();
  await button(host, t.reportDownload).waitFor();
  await stop("past-party", host);
}
