// The tour's leg through making a deck and practising it.
import { skippableClock, skipTime } from "../browser/clocks.ts";
import { miss } from "../browser/decks/decks.ts";
import { button, clearBoard, reach } from "../browser/play.ts";
import { dialogsOf, WORDINGS } from "./stops.ts";

export async function decks(site, locale, stop) {
  const t = WORDINGS[locale];
  const page = await site.open("", { locale, prepare: skippableClock });
  await button(page, t.decksTitle).click();
  await page.getByText(t.deckGroups.ready).waitFor();
  await stop("decks", page);
  await button(page, t.newDeck).click();
  await page.getByRole("textbox", { name: t.cardsBox, exact: true })
    .fill("Unit 3\napple 苹果\nice cream 冰淇淋\n\nextraordinary 非同寻常的\nplum");
  await stop("deck-editor", page);
  const opens = dialogsOf(page, stop);
  await opens("deck-sums", button(page, t.addSums));
  await opens("deck-tiles", button(page, `${t.addTiles}$`), ".tile-grid img");
  await opens("deck-face", page.getByRole("button", { name: t.pickPicture(t.sideNames.back, 1) }));
  await button(page, t.save).click();
  await button(page, t.copyDeck).waitFor();
  await stop("deck", page);

  // Another device's edit, which came first, makes this one ask what to do.
  const id = /decks\/(\w+)/.exec(page.url())[1];
  await button(page, t.editThisDeck).click();
  await page.getByRole("textbox", { name: t.deckNameField }).fill("Unit 4");
  await page.route(
    `**/api/decks/${id}*`,
    (route) => route.fulfill({ status: 409, json: { refused: "deck-changed" } }),
    { times: 1 },
  );
  await opens("deck-conflict", button(page, t.save));
  await button(page, t.back).click();
  await button(page, t.copyDeck).waitFor();
  await button(page, `${t.play}$`).click();
  await miss(page);
  await stop("practice", page);
  await clearBoard(page, () => skipTime(page, 1100));
  await reach(page, "won");
  await stop("practice-won", page);
}
