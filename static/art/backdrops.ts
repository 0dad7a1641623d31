// The journey's eight scenes. All are set at dusk or by night, so that ivory tiles and golden lines stand out on them.
import type { Chapter } from "../../game/journey/progress.ts";

const times = (count: number, draw: (index: number) => string): string =>
  Array.from({ length: count }, (_, index) => draw(index)).join("");
/** Looks random and is the same each time: a whole number below `range`. */
const scatter = (index: number, range: number): number =>
  Math.floor(Math.abs(Math.sin(index * 12.9898 + range) * 43758.5) % 1 * range);

const fill = (path: string, colour: string, opacity = 1): string =>
  `<path d="${path}" fill="${colour}" opacity="${opacity}"/>`;
const stroke = (path: string, colour: string, width: number, opacity = 1, dashes = "none"): string =>
  `<path d="${path}" fill="none" stroke="${colour}" stroke-width="${width}" opacity="${opacity}" stroke-dasharray="${dashes}" stroke-linecap="round"/>`;
const oval = (x: number, y: number, rx: number, ry: number, colour: string, opacity = 1): string =>
  `<ellipse cx="${x}" cy="${y}" rx="${rx}" ry="${ry}" fill="${colour}" opacity="${opacity}"/>`;
const at = (x: number, y: number, scale: number, drawing: string, turn = 0): string =>
  `<g transform="translate(${x} ${y}) scale(${scale}) rotate(${turn})">${drawing}</g>`;
const mirrored = (left: string): string => `${left}<g transform="matrix(-1 0 0 1 1200 0)">${left}</g>`;

const glow = (x: number, y: number, radius: number, colour: string): string =>
  times(3, (ring) => oval(x, y, radius * (1.35 + ring * 0.4), radius * (1.35 + ring * 0.4), colour, 0.07));
const moon = (x: number, y: number, radius: number, colour: string): string =>
  glow(x, y, radius, colour) + oval(x, y, radius, radius, colour, 0.7);
const specks = (count: number, depth: number, size: number, colour: string): string =>
  times(
    count,
    (i) => at(scatter(i, 1200), scatter(i + 99, depth), 1 + i % 3 / 2, oval(0, 0, size, size, colour, 0.55)),
  );
const hills = (y: number, rise: number, width: number, colour: string): string =>
  fill(
    `M-90 ${y}q${width / 2} ${-rise} ${width} 0${
      times(Math.ceil(1300 / width), () => `t${width} 0`)
    }V900H-90z`,
    colour,
  );
const ripples = (top: number, colour: string): string =>
  times(
    36,
    (i) => stroke(`M${scatter(i, 1200)} ${top + scatter(i, 900 - top)}q15 8 30 0t30 0`, colour, 3, 0.3),
  );

const LEAVES = times(
  3,
  (i) => at(0, 0, 1, fill("M0 0q45-20 110 0q-55 16-110 0", "#4c9f63", 0.8), i * 32 - 25),
);
const bamboo = (x: number, width: number, colour: string): string =>
  `<path d="M${x} ${930 + x % 70}l${
    x % 50 - 25
  }-1050" stroke="${colour}" stroke-width="${width}" stroke-dasharray="130 6"/>`;
const pine = (colour: string): string =>
  fill("M0-150l34 60h-16l36 52h-20l38 52H8v20H-8V14h-64l38-52h-20l36-52h-16z", colour);
const roof = (colour: string): string =>
  fill("M-130-14q50 8 78-46H52q28 54 78 46q-8 18-34 18H-96q-26 0-34-18", colour);
const hall = (wall: string, top: string): string =>
  fill("M-84 0H84v70H-84z", wall) + times(4, (i) => fill(`M${i * 38 - 67} 18h20v32h-20z`, "#ffc46b", 0.6)) +
  roof(top);
const pagoda = (floors: number, wall: string, top: string): string =>
  times(floors, (i) => at(0, -i * (92 - i * 5), 1 - i * 0.14, hall(wall, top)));
const LANTERN = glow(0, 40, 30, "#ffb35c") + stroke("M0 0v98", "#d9a441", 4) +
  oval(0, 40, 32, 27, "#d8452f") +
  oval(0, 40, 16, 27, "#f2753f") + fill("M-12 9h24v7h-24zM-12 64h24v7h-24z", "#d9a441");
const JUNK = fill("M-110-14H120L84 26H-76z", "#1b1f33") + stroke("M0-10v-190M-70-10v-120", "#1b1f33", 5) +
  fill("M6-190q90 50 96 160H6zM-66-126q50 30 56 96h-56z", "#a8443a") +
  stroke("M6-140h52M6-100h76M6-62h90", "#1b1f33", 3);
const ROCK = times(
  4,
  (ring) => stroke(`M${-90 - ring * 26} 0a${90 + ring * 26} ${30 + ring * 11} 0 1 0 0-.1`, "#8b927f", 3, 0.4),
) +
  fill("M-62 8l14-62 44-34 42 28 26 68q-60 22-126 0", "#30393b") +
  fill("M-48-54l44-34 42 28-38 12z", "#5c7a58");
const burst = (colour: string): string =>
  glow(0, 0, 40, colour) +
  times(18, (ray) =>
    at(0, 0, 1 - ray % 2 / 4, stroke("M24 0h96", colour, 4, 0.75, "44 14 8 14 1 20"), ray * 20));
const cloud = (colour: string): string => stroke("M-90 0H70M-40-26H120M-130 26H10", colour, 22, 0.22);

const SCENES: Record<Chapter, { sky: [top: string, bottom: string]; draw(): string }> = {
  grove: {
    sky: ["#2c7059", "#0f3d31"],
    draw: () =>
      moon(660, 230, 60, "#e9f2b8") + times(15, (i) => bamboo(i * 83 + scatter(i, 40), 12, "#24634c")) +
      hills(760, 90, 420, "#144936") + hills(850, 70, 560, "#0d3729") +
      [40, 150, 290, 395, 815, 930, 1060, 1160].map((x, i) =>
        bamboo(x, 26, "#358353") +
        times(3, (j) => at(x, 90 + j * 250 + scatter(i + j, 140), 0.8, LEAVES, (i + j) % 2 * 160))
      ).join("") + specks(26, 850, 2.5, "#f4f79a"),
  },
  falls: {
    sky: ["#2b6783", "#123a50"],
    draw: () =>
      hills(230, 150, 300, "#245972") + fill("M500 190h200l20 520H480z", "#4f9dba") +
      times(12, (i) => stroke(`M${510 + i * 16} ${200 + scatter(i, 90)}V700`, "#c8eef7", 4, 0.35, "110 60")) +
      fill("M0 690h1200v210H0z", "#19526d") + ripples(720, "#a5dcec") +
      mirrored(
        fill("M0 110l210 20 130 50 170 6 12 130-34 120 10 150-40 130-458 50z", "#1b4150") +
          fill("M0 330l180 30 110 90 110 30 20 150-70 150L0 860z", "#14323f") +
          at(410, 170, 0.6, pine("#1d5a4b")) + at(130, 340, 1, pine("#1d5a4b")) +
          at(240, 400, 0.7, pine("#1d5a4b")),
      ) + times(7, (i) => oval(465 + i * 45, 700 + i % 2 * 14, 52, 26, "#d9f3fa", 0.25)),
  },
  garden: {
    sky: ["#4b4a68", "#8a6660"],
    draw: () =>
      moon(520, 200, 46, "#f7dcb4") + hills(330, 120, 380, "#434560") +
      at(760, 300, 0.6, pagoda(3, "#33344a", "#292a3d")) +
      fill("M0 350h1200v80H0z", "#6b6660") + stroke("M0 350h1200", "#2c3036", 22) +
      fill("M0 430h1200v470H0z", "#4f564d") +
      times(15, (i) => stroke(`M0 ${450 + i * 31}q300-22 600 0t600 0`, "#8b927f", 2, 0.22)) +
      at(200, 640, 1.3, ROCK) + at(520, 760, 0.8, ROCK) + at(730, 540, 0.6, ROCK) + at(1020, 720, 1.1, ROCK) +
      mirrored(
        stroke("M-10 250q150-40 330-120M120 215q70 20 150 10", "#2b2226", 12) +
          times(34, (i) =>
            oval(
              scatter(i, 350),
              130 + scatter(i, 130) - scatter(i, 350) / 8,
              22,
              13,
              i % 2 ? "#b5483a" : "#cf7140",
              0.8,
            )),
      ),
  },
  harbour: {
    sky: ["#33386b", "#e0835a"],
    draw: () =>
      moon(600, 470, 84, "#ffd28a") + at(260, 220, 1.2, cloud("#ffc9a8")) +
      at(860, 290, 1, cloud("#ffc9a8")) +
      mirrored(fill("M0 500V370q110-70 200 30q90-20 190 100z", "#3b3560")) +
      fill("M0 498h1200v402H0z", "#1d3a5c") +
      times(
        8,
        (i) => stroke(`M${520 + i * 8 + i % 2 * 14} ${516 + i * 26}h${150 - i * 17}`, "#ffc27d", 7, 0.45),
      ) +
      ripples(520, "#7fa9cf") + at(190, 720, 1.3, JUNK) + at(770, 580, 0.6, JUNK) + at(1040, 760, 1, JUNK) +
      times(
        6,
        (i) =>
          stroke(`M${380 + scatter(i, 460)} ${160 + scatter(i, 170)}q12-12 22 0q10-12 22 0`, "#23254a", 4),
      ),
  },
  peak: {
    sky: ["#14234d", "#35618f"],
    draw: () =>
      stroke("M-40 280q260-220 560-90t720-90", "#5fe0b7", 90, 0.13) +
      stroke("M-40 310q260-220 560-90t720-90", "#5fe0b7", 30, 0.16) +
      [[190, 400, 0.9], [1010, 370, 1], [600, 250, 1.4]].map(([x, y, scale]) =>
        at(
          x,
          y,
          scale,
          fill("M0 0l400 500h-800z", "#33517f") + fill("M0 0l400 500H70L-10 190z", "#27406b") +
            fill("M0 0l104 130-52-22-22 46-38-50-44 34-14-30-38 22z", "#b3cdea", 0.8),
        )
      ).join("") + hills(770, 80, 520, "#4a6f9f") +
      times(13, (i) => at(i * 98 + scatter(i, 40), 800 + scatter(i, 90), 0.6 + i % 3 / 5, pine("#16324c"))) +
      specks(80, 900, 2.2, "#fff"),
  },
  lanterns: {
    sky: ["#231a45", "#64304f"],
    draw: () =>
      specks(40, 500, 1.3, "#fff") + moon(620, 400, 70, "#ffe9b8") +
      times(6, (i) =>
        at(i * 235 + 10, 700 - i % 2 * 20, 1.05, pagoda(1 + (i + 1) % 2, "#38203f", "#1e1430"))) +
      fill("M0 750h1200v150H0z", "#1e1430") + times(16, (i) =>
        stroke(`M${scatter(i, 1200)} ${775 + scatter(i, 110)}h46`, "#f2753f", 5, 0.3)) +
      [70, 260].map((y, row) =>
        stroke(`M0 ${y}q600 220 1200 0`, "#140d22", 3) + times(7 + row, (i) => {
          const along = (i + 0.5) / (7 + row);
          return at(1200 * along, y + 440 * along * (1 - along), 1 - row * 0.35, LANTERN);
        })
      ).join(""),
  },
  fireworks: {
    sky: ["#0d1130", "#35245c"],
    draw: () =>
      specks(60, 640, 1.2, "#fff") +
      [[150, 260, 1.2], [440, 210, 0.9], [720, 300, 1.4], [1040, 220, 1], [320, 500, 0.7], [960, 510, 0.8], [
        540,
        540,
        0.6,
      ]]
        .map(([x, y, scale], i) =>
          at(x, y, scale, burst(["#ff7a8a", "#6fd8ff", "#ffcf5c", "#b98cff"][i % 4]))
        ).join("") +
      hills(730, 70, 330, "#191538") + at(760, 720, 0.55, pagoda(4, "#241a40", "#0d0b22")) +
      at(250, 730, 0.6, hall("#241a40", "#0d0b22")) +
      fill("M0 760h1200v140H0z", "#111438") + ripples(775, "#ffcf5c"),
  },
  palace: {
    sky: ["#4a1730", "#a4492f"],
    draw: () =>
      moon(600, 330, 130, "#ffc46b") +
      mirrored(at(230, 200, 1.2, cloud("#ffc46b")) + at(170, 560, 0.9, pagoda(2, "#6e1d20", "#a9742a"))) +
      at(600, 500, 1.9, pagoda(2, "#7c2022", "#b9812e")) + fill("M0 625h1200v160H0z", "#671a1f") +
      stroke("M0 625h1200", "#a9742a", 14) +
      fill("M0 785h1200v115H0z", "#3c1a20") +
      times(3, (i) => fill(`M${415 + i * 150} 785v-70a35 35 0 0 1 70 0v70z`, "#2a0f16")) +
      fill("M565 785h70l90 115H475z", "#8a4a34") +
      mirrored(at(330, 640, 0.7, LANTERN) + at(110, 640, 0.7, LANTERN)),
  },
};

/** A scene of 4 by 3 whose middle stands alone, since a phone crops its sides. */
export function backdropSvg(chapter: Chapter): string {
  const { sky: [top, bottom], draw } = SCENES[chapter];
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1200 900" width="1200" height="900"><linearGradient id="sky" x2="0" y2="1"><stop stop-color="${top}"/><stop offset=".75" stop-color="${bottom}"/></linearGradient>${
    fill("M0 0h1200v900H0z", "url(#sky)")
  }${draw()}</svg>`;
}
