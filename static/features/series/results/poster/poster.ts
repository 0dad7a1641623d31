// Paints the party's picture: the champion on a podium, then everyone's place, points and award.
import { awardsOf } from "../../../../../game/series/awards.ts";
import type { Series } from "../../../../../game/series/series.ts";
import { playerTable, teamTable } from "../../../../../game/series/table.ts";
import { formatDate, nameOf } from "../../../../core/format.ts";
import { createCanvas, freeCanvas, palette } from "../../../../ui/canvas/paint.ts";
import { describeChampions, reasonFor } from "../champions.ts";
import { Brush, METALS } from "./poster_brush.ts";
import { paintStage, type PosterRow, STAGE_HEIGHT, WIDTH } from "./poster_stage.ts";
import { colourOf, teamColour, teamName } from "../../teams.ts";
import { t } from "../../../../core/language.ts";

const MARGIN = 44;
const GAP = 14;
const ROW = 132;
const TEAM_ROW = 84;
const FOOT = 190;
/** More players than this stand in two columns, at a smaller size. */
const ONE_COLUMN = 10;
const CROWD_SCALE = 0.66;
const QUALITY = 0.92;
/** The picture is the same in the dark look. */
const PAPER = "#f6ecd9";
const MUTED = "#6b5a42";
const JADE = "#176a55";

type Row = PosterRow & { award?: { title: string; reason: string } };

/** As a data URL of a JPEG. */
export async function paintPoster(series: Series, at: number): Promise<string> {
  const awards = awardsOf(series);
  const players = playerTable(series).map(({ contestant, place, points }, index): Row => ({
    name: nameOf(contestant),
    colour: colourOf(series, contestant, contestant.team),
    faces: [contestant],
    place,
    points,
    award: { title: t.awardTitles[awards[index].award], reason: reasonFor(awards[index]) },
  }));
  const teams = teamTable(series).map(({ team, place, points }): Row => ({
    name: teamName(series.teams[team]),
    colour: teamColour(series.teams[team]),
    faces: series.contestants.filter((player) =>
      player.team === team && awards.some(({ id }) => id === player.id)
    ),
    place,
    points,
  }));

  const teamList = listOf(teams, STAGE_HEIGHT + MARGIN, 2, TEAM_ROW, 0.8);
  const isCrowd = players.length > ONE_COLUMN;
  const top = teamList.bottom + (teams.length > 0 ? 2 * GAP : 0);
  const playerList = listOf(players, top, isCrowd ? 2 : 1, ROW, isCrowd ? CROWD_SCALE : 1);
  const context = createCanvas(WIDTH, Math.ceil(playerList.bottom + FOOT));
  const brush = await Brush.open(context);

  brush.box(0, 0, WIDTH, context.canvas.height, 0, PAPER);
  const subtitle = `${formatDate(at)} · ${t.keptSize(players.length, series.played.length)}`;
  paintStage(brush, describeChampions(series), subtitle, teams.length > 0 ? teams : players);
  for (const cell of [...teamList.cells, ...playerList.cells]) paintRow(brush, cell);
  paintFoot(brush, playerList.bottom);

  const url = context.canvas.toDataURL("image/jpeg", QUALITY);
  freeCanvas(context.canvas);
  return url;
}

/** `width` and `height` are before the row is scaled. */
type Cell = { row: Row; x: number; y: number; width: number; height: number; scale: number };

function listOf(
  rows: Row[],
  top: number,
  columns: number,
  height: number,
  scale: number,
): { cells: Cell[]; bottom: number } {
  const length = Math.ceil(rows.length / columns);
  const width = (WIDTH - 2 * MARGIN - (columns - 1) * GAP) / columns;
  const step = (height + GAP) * scale;
  const cells = rows.map((row, index) => ({
    row,
    x: MARGIN + Math.floor(index / length) * (width + GAP),
    y: top + index % length * step,
    width: width / scale,
    height,
    scale,
  }));
  return { cells, bottom: top + length * step };
}

function paintRow(brush: Brush, { row, x, y, width, height, scale }: Cell): void {
  const { name, colour, faces, place, points, award } = row;
  const { ivory, "ivory-shade": shade, "tile-side": side, "tile-ink": ink } = palette();
  const middle = height / 2;
  brush.context.setTransform(scale, 0, 0, scale, x, y);
  brush.box(0, 5, width, height, 24, side);
  brush.box(0, 0, width, height, 24, award ? ivory : colour);
  brush.disc(52, middle, 30, METALS[place - 1] ?? shade);
  brush.write(String(place), 52, middle, { size: 32, weight: 900, colour: ink, width: 50 });
  brush.write(String(points), width - 26, middle, {
    size: 44,
    weight: 900,
    colour: ink,
    align: "right",
    width: 110,
  });

  const left = award ? 208 : 100;
  const line = { align: "left", width: width - left - 124 } as const;
  brush.write(name, left, award ? 32 : middle, { ...line, size: 38, weight: 800, colour: ink });
  if (award) {
    brush.avatar(faces[0], 144, middle, 46, colour);
    brush.write(award.title, left, 73, { ...line, size: 30, weight: 800, colour: JADE });
    brush.write(award.reason, left, 107, { ...line, size: 26, weight: 500, colour: MUTED });
  }
  brush.context.resetTransform();
}

function paintFoot(brush: Brush, top: number): void {
  const { ivory, "tile-back": back, vermilion } = palette();
  [..."连连看"].forEach((character, index) => {
    const x = WIDTH / 2 + (index - 1) * 96;
    brush.box(x - 40, top + 52, 80, 90, 16, back);
    brush.box(x - 40, top + 42, 80, 90, 16, ivory);
    brush.write(character, x, top + 87, { size: 54, weight: 900, colour: vermilion, width: 70 });
  });
}
