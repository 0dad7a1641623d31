// The special tiles as drawings that fill one cell. Ice, locks, clocks and fuses are drawn over a tile.

/** A tile's top, and the slabs under it, where `paintTile` puts them. */
const slab = (drop: number, attributes: string): string =>
  `<rect x="2.5" y="${2.5 + drop}" width="95" height="85" rx="17" ${attributes}/>`;
const SHADOW = slab(12.5, `opacity=".28"`);

const gradient = (id: string, top: string, bottom: string): string =>
  `<linearGradient id="${id}" x2=".3" y2="1"><stop stop-color="${top}"/><stop offset="1" stop-color="${bottom}"/></linearGradient>`;
const line = (d: string, colour: string, width: number, opacity = 1): string =>
  `<path d="${d}" fill="none" stroke="${colour}" stroke-width="${width}" opacity="${opacity}"/>`;
const patch = (d: string, colour: string, opacity = 1): string =>
  `<path d="${d}" fill="${colour}" opacity="${opacity}"/>`;
const dot = (x: number, y: number, radius: number, colour: string, attributes = ""): string =>
  `<circle cx="${x}" cy="${y}" r="${radius}" fill="${colour}" ${attributes}/>`;
const glint = (x: number, y: number, size: number, colour: string): string =>
  patch(
    `M${x} ${
      y - size
    }q0 ${size} ${size} ${size}q-${size} 0-${size} ${size}q0-${size}-${size}-${size}q${size} 0 ${size}-${size}`,
    colour,
  );

const BOULDER =
  "M22 8 58 4Q66 4 72 8L90 22Q95 27 95 34L97 68Q97 76 92 82L82 92Q78 95 71 95H24Q17 95 12 89L6 80Q3 75 3 68L5 28Q6 21 11 16Q16 9 22 8Z";
const stone = gradient("s", "#a9b1b4", "#6f7a80") +
  `<path d="${BOULDER}" transform="translate(0 4)" opacity=".3"/><path d="${BOULDER}" fill="#4d575e"/>` +
  patch("M22 8 58 4Q66 4 72 8L90 22Q95 27 95 34L93 62 76 79 28 81 5 64V28Q6 21 11 16Q16 9 22 8Z", "url(#s)") +
  patch("M22 8 58 4Q66 4 72 8L64 27 30 32 9 19Q15 9 22 8Z", "#fff", .3) +
  patch("M64 27 90 22Q95 27 95 34L93 62 76 79 71 55Z", "#2c353b", .22) +
  line("M30 32 38 47 31 58M38 47 51 52", "#465057", 3) + line("M76 79 74 93M28 81 25 93", "#394248", 2.5) +
  dot(55, 66, 2.4, "#5d686e") + dot(19, 52, 2, "#6c777d") + dot(54, 39, 1.8, "#c4cbcd") +
  patch("M4 62Q13 57 17 66Q26 64 28 73Q37 74 35 82Q22 88 10 85Q3 78 3 68Z", "#5d9b4e") +
  dot(13, 68, 2.6, "#8cc56d") + dot(23, 76, 2.2, "#8cc56d");

const box = (y: number, height: number, fill: string): string =>
  `<rect x="3" y="${y}" width="94" height="${height}" rx="7" fill="${fill}"/>`;
const crate = gradient("c", "#eeb869", "#d4933f") + box(14, 86, "rgba(0,0,0,.28)") + box(12, 85, "#7a4618") +
  box(3, 84, "url(#c)") + `<rect x="17" y="16" width="66" height="58" fill="#a4642a"/>` +
  line("M33.5 17V73M50 17V73M66.5 17V73", "#7a4618", 2) + patch("M17 16H83V21H17Z", "#5c320e", .45) +
  patch("M17 63 71 16H83V27L29 74H17Z", "#e6ab59") + line("M17 63 71 16M83 27 29 74", "#7a4618", 2) +
  `<rect x="17" y="16" width="66" height="58" fill="none" stroke="#7a4618" stroke-width="2.5"/>` +
  line("M12 6H88", "#ffe0a6", 2.5, .8) + line("M30 81H52M60 10H74M9 34V52", "#b97732", 1.8) +
  [[10, 11], [90, 11], [10, 80], [90, 80]].map(([x, y]) => dot(x, y, 3, "#59402a")).join("");

const ice = gradient("i", "#d9f6ff", "#3fb2ee") +
  `<rect x="1.5" y="1.5" width="97" height="96" rx="13" fill="url(#i)" opacity=".42"/>` +
  patch("M1.5 78Q2 86 14 86H86Q98 86 98.5 78V85Q98 97.5 86 97.5H14Q2 97.5 1.5 85Z", "#4aaee6") +
  `<rect x="4.5" y="4.5" width="91" height="80" rx="11" fill="none" stroke="#8fd8fb" stroke-width="7"/>` +
  patch("M8 44 46 7H62L8 60ZM8 66 68 7H73L8 71Z", "#fff", .3) +
  patch("M2 15Q2 2 15 2H85Q98 2 98 15L95 27 90 13 84 21 79 11H34L29 19 24 11 16 13 11 29 7 17Z", "#f4fdff") +
  line("M95 60 84 66 81 77M84 66 75 64", "#fff", 2.5, .9) + glint(17, 75, 9, "#fff");

const link = (x: number, y: number): string =>
  `<rect x="-8" y="-4.5" width="16" height="9" rx="4.5" transform="translate(${x} ${y})rotate(-14)"/>`;
const CHAIN = [8, 22, 36, 50, 64, 78, 92].map((x) => link(x, 88 - x / 4)).join("");
const padlock = gradient("p", "#ffdc6b", "#e79a17") + line("M61 60V52a12 12 0 0 1 24 0V60", "#2f2a26", 10) +
  line("M61 60V52a12 12 0 0 1 24 0V60", "#dfe5e8", 5) +
  `<rect x="52" y="58" width="42" height="35" rx="8" fill="url(#p)" stroke="#4a2f08" stroke-width="3"/>` +
  dot(73, 72, 5, "#4a2f08") + line("M73 73V84", "#4a2f08", 4.5);
const lock = `<rect x="2.5" y="2.5" width="95" height="95" rx="17" fill="#2a2540" opacity=".3"/>` +
  `<g fill="none" stroke="#2f2a26" stroke-width="6">${CHAIN}</g><g fill="none" stroke="#d5dce0" stroke-width="3">${CHAIN}</g>` +
  `<g transform="translate(16 15)scale(.85)">${padlock}</g>`;

const KEY_STEM = "M44 38 75 68M62 56 53 65M72 66 63 75";
const looseKey = line(KEY_STEM, "#6b3f05", 14) + dot(36, 30, 20, "#6b3f05") + line(KEY_STEM, "#fff6d6", 8) +
  dot(36, 30, 17, "#fff6d6") + dot(33, 27, 6.5, "#6b3f05");
const key = gradient("k", "#ffde70", "#f5a91f") + SHADOW + slab(10, `fill="#9a5f0c"`) +
  slab(5, `fill="#cf8a17"`) +
  slab(0, `fill="url(#k)"`) + `<g transform="translate(5 3)scale(.94)">${looseKey}</g>` +
  glint(76, 22, 10, "#fff");

const faceDown = gradient("f", "#6673d1", "#3a3f97") + SHADOW + slab(10, `fill="#d9c9a3"`) +
  slab(5, `fill="#292c70"`) + slab(0, `fill="url(#f)"`) +
  line(
    "M12 30V20Q12 12 20 12H30M70 12H80Q88 12 88 20V30M88 60V70Q88 78 80 78H70M30 78H20Q12 78 12 70V60",
    "#ffd873",
    2.5,
    .75,
  ) +
  line("M37 35a13.5 13 0 1 1 20 11.5Q50 50 50 56", "#ffd873", 8.5) + dot(50, 69.5, 5, "#ffd873");

const rim = (colour: string): string =>
  `<rect x="5" y="5" width="90" height="80" rx="14.5" fill="none" stroke="${colour}" stroke-width="5"/>`;
const clock = rim("#1c9bd6") + line("M76 44V52M70 44H82", "#0d4f70", 5) + dot(76, 74, 22.5, "#0d4f70") +
  dot(76, 74, 20, "#35b6f0") + dot(76, 74, 15, "#fff") + line("M76 64V74L84 78", "#0d4f70", 4.5);

/** Where a fuse's count is written, in hundredths of the cell. */
export const FUSE_COUNT = { x: 73, y: 74, size: 33 };
const fuse = (colour: string): string =>
  `<g stroke-dasharray="5 8">${rim("#8a5220")}</g>` + line("M80 52Q81 42 88 38", "#4a2f08", 5) +
  glint(88, 35, 12, "#ff7a1a") +
  glint(88, 35, 7.5, "#ffec8a") + dot(73, 73, 25.5, "#fffaf0") + dot(73, 73, 23, colour);

const DRAWINGS = {
  stone,
  otherStone: `<g transform="matrix(-1 0 0 1 100 0)">${stone}</g>`,
  crate,
  ice,
  lock,
  padlock,
  key,
  looseKey,
  faceDown,
  clock,
  fuse: fuse("#33281c"),
  shortFuse: fuse("#d92c16"),
};
export type Drawing = keyof typeof DRAWINGS;
export const DRAWING_NAMES = Object.keys(DRAWINGS) as Drawing[];

/** It stretches with a cell that isn't square. */
export function specialSvg(drawing: Drawing): string {
  return `<svg xmlns="http://www.w3.org/2000/svg" width="100" height="100" viewBox="0 0 100 100" ` +
    `preserveAspectRatio="none" stroke-linecap="round" stroke-linejoin="round">${DRAWINGS[drawing]}</svg>`;
}
