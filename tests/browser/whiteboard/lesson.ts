// Lists for a whiteboard lesson, and ways to play its heats as its pupils would.
import { listMoves, parseBoard } from "../../../game/mod.ts";
import { COUNTDOWN } from "../../../game/room/opening.ts";
import { button, click, reach } from "../play.ts";

export const WORDS = Object.entries({
  blackboard: "黑板",
  classroom: "教室",
  window: "窗户",
  light: "电灯",
  picture: "图画",
  door: "门",
  "teacher's desk": "讲台",
  computer: "计算机",
  fan: "风扇",
  wall: "墙壁",
  floor: "地板",
  schoolbag: "书包",
  notebook: "笔记本",
  storybook: "故事书",
  candy: "糖果",
  toy: "玩具",
  key: "钥匙",
  pencil: "铅笔",
  ruler: "尺子",
  eraser: "橡皮",
});
export const wordList = (count = WORDS.length) =>
  ["Unit 1 My classroom", ...WORDS.slice(0, count).map((card) => card.join(" "))].join("\n");

export const PUPILS = [..."张李王刘陈杨赵黄周"].flatMap((family) =>
  ["伟", "子涵", "欣怡", "浩然", "娜"].map((given) => family + given)
);
export const register = (groups = 4, pupils = PUPILS) =>
  [
    "序号\t姓名\t性别\t组别",
    ...pupils.map((name, n) => `${n + 1}\t${name}\t${"男女"[n % 2]}\t${n % groups + 1}`),
  ]
    .join("\n");

export async function pasteLists(page, words, pupils) {
  await page.locator(".lesson-box textarea").first().fill(words);
  await page.locator(".lesson-box textarea").last().fill(pupils);
}

export async function calledNames(page) {
  await page.waitForSelector(".lesson-main .primary:enabled");
  return page.locator(".lesson-calls .called").allInnerTexts();
}

/** Without a `site` the page runs the room, and its countdown is waited for. */
export async function passCountdown(page, site) {
  await reach(page, "countdown");
  site?.skip(COUNTDOWN);
  await reach(page, "playing");
}

export async function startHeat(page, site) {
  await page.locator(".lesson-main .primary").click();
  await passCountdown(page, site);
}

export async function tilesIn(page, zone) {
  await page.waitForSelector(`[data-zone="${zone}"] [role=gridcell]`, { state: "attached" });
  return page.$$eval(
    `[data-zone="${zone}"] [role=row]`,
    (rows) =>
      rows.map((row) =>
        [...row.children].map((cell) => {
          const { x, y, width, height } = cell.getBoundingClientRect();
          return { ...cell.dataset, x, y, width, height, name: cell.getAttribute("aria-label") };
        })
      ),
  );
}

/** Returns the front and the back, or null if the board is clear. */
export async function matchIn(page, zone) {
  const rows = await tilesIn(page, zone);
  const [move] = listMoves(
    parseBoard(rows.map((row) => row.map(({ kind }) => kind || ".").join("")).join("/")),
  );
  if (!move) return null;
  const tiles = move.map(({ row, col }) => rows[row][col]);
  for (const tile of tiles) await click(page, tile);
  return WORDS.find(([, back]) => tiles.some(({ name }) => name.includes(back)));
}

export async function missIn(page, zone) {
  const tiles = (await tilesIn(page, zone)).flat().filter(({ kind }) => kind);
  const front = tiles.find(({ side }) => side === "front");
  await click(page, front);
  await click(page, tiles.find(({ side, kind }) => side === "back" && kind !== front.kind));
}

export async function finishLesson(page, label = "Finish") {
  await button(page, label).click();
  await button(page.getByRole("dialog"), label).click();
  await reach(page, "champion");
}
