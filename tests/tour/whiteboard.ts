// The tour's leg through a whiteboard lesson.
import { button } from "../browser/play.ts";
import {
  calledNames,
  finishLesson,
  matchIn,
  pasteLists,
  register,
  startHeat,
  wordList,
} from "../browser/whiteboard/lesson.ts";
import { dialogsOf, WORDINGS } from "./stops.ts";

export async function whiteboard(site, locale, stop) {
  const t = WORDINGS[locale];
  const page = await site.open("#/whiteboard", { locale });
  await pasteLists(page, wordList(), register(2));
  await stop("whiteboard-setup", page);
  await button(page, t.lessonStart).click();
  await calledNames(page);
  await stop("whiteboard-call", page);
  await dialogsOf(page, stop)("whiteboard-pupils", button(page, t.lessonRegister));
  await startHeat(page, site);
  await matchIn(page, 1);
  await stop("whiteboard-heat", page);
  await finishLesson(page, t.lessonFinish);
  await stop("whiteboard-end", page);
}
