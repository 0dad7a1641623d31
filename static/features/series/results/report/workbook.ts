// A series as a workbook: the standings, the teams, each round, and for cards who missed which.
import writeExcelFile, { type Cell, type Sheet } from "write-excel-file/universal";
import type { Face } from "../../../../../game/decks/deck.ts";
import { awardsOf } from "../../../../../game/series/awards.ts";
import type { SeriesRecord } from "../../../../../game/series/record.ts";
import {
  type CardReport,
  type ClassReport,
  classReport,
  withoutTurn,
} from "../../../../../game/series/report.ts";
import { teamTable } from "../../../../../game/series/table.ts";
import { nameOf } from "../../../../core/format.ts";
import { language, t } from "../../../../core/language.ts";
import { loadTileDrawing } from "../../../decks/board/tile_drawing.ts";
import { describeMode, describeSetup } from "../../../play/describe.ts";
import { reasonFor } from "../champions.ts";
import { ORDERS } from "./pupil_table.tsx";
import { teamName } from "../../teams.ts";

/** A heading, a width in characters, and the cell of a row. */
type Column<Row> = [heading: string, width: number, cell: (row: Row, index: number) => Cell];
type Words = { front: string; back: string; both: string };

const SHADES = {
  right: "#DCEFE4",
  helped: "#FFEFC2",
  missed: "#FBC9BD",
  unsolved: "#EEEEEE",
  taken: "#EEEEEE",
};
/** A spreadsheet holds no more in a cell. */
const LONGEST_CELL = 32_767;

/** The format keeps `=1+1` and `007` as text also when the cell is edited. */
const text = (value: string): Cell => ({ value: value.slice(0, LONGEST_CELL), type: String, format: "@" });
const percent = (value: number | null): Cell => value === null ? null : { value, type: Number, format: "0%" };
const seconds = (time: number | null): Cell =>
  time === null ? null : { value: time / 1000, type: Number, format: "0.0" };

export async function writeWorkbook(record: SeriesRecord): Promise<Blob> {
  const report = classReport(record);
  if (record.series.isRelay) report.pupils.sort(ORDERS.name);
  const cards = await Promise.all(report.cards.map(wordsOf));
  return await writeExcelFile([
    playersSheet(record, report, cards),
    ...record.series.teams.length > 0 ? [teamsSheet(record)] : [],
    ...cards.length > 0 ? [cardsSheet(report, cards), gridSheet(report, cards)] : [],
    roundsSheet(record, report),
  ]).toBlob();
}

function sheetOf<Row>(sheet: string, rows: Row[], columns: (Column<Row> | false)[]): Sheet<Blob> {
  const kept = columns.filter((column) => column !== false);
  const style = { fontWeight: "bold", backgroundColor: "#F6ECD9", wrap: true } as const;
  return {
    sheet,
    stickyRowsCount: 1,
    stickyColumnsCount: 1,
    columns: kept.map(([, width]) => ({ width })),
    data: [
      kept.map(([heading]) => ({ value: heading, type: String, format: "@", ...style })),
      ...rows.map((row, index) => kept.map(([, , cell]) => cell(row, index))),
    ],
  };
}

function playersSheet({ series }: SeriesRecord, { pupils }: ClassReport, cards: Words[]): Sheet<Blob> {
  const awards = series.kind === "party" ? awardsOf(series) : null;
  const hasCards = cards.length > 0;
  const sheet = sheetOf(t.reportPeople[series.kind], pupils, [
    [t.reportName, 22, ({ contestant }) => text(nameOf(contestant))],
    series.teams.length > 0 &&
    [
      t.reportTeam,
      16,
      ({ contestant: { team } }) => team === null ? null : text(teamName(series.teams[team])),
    ],
    !series.isRelay && [t.reportPlace, 8, ({ place }) => place],
    series.isRelay ? [t.reportTurns, 8, ({ turns }) => turns] : [t.reportPoints, 8, ({ points }) => points],
    [t.reportCleared, 10, ({ cleared }) => cleared],
    [t.reportSeconds, 10, ({ time }) => seconds(time)],
    hasCards && [t.reportAccuracy, 10, ({ accuracy }) => percent(accuracy)],
    hasCards &&
    [t.reportMissedCards, 60, ({ missed }) => text(missed.map((card) => cards[card].both).join("; "))],
    awards !== null &&
    [
      t.reportAward,
      50,
      (_, index) => text(`${t.awardTitles[awards[index].award]} · ${reasonFor(awards[index])}`),
    ],
  ]);
  const others = withoutTurn(series).map((name) => [text(name), text(t.reportNoTurn)]);
  return { ...sheet, data: [...sheet.data, ...others] };
}

function teamsSheet({ series }: SeriesRecord): Sheet<Blob> {
  return sheetOf(t.reportTeams, teamTable(series), [
    [t.reportTeam, 22, ({ team }) => text(teamName(series.teams[team]))],
    [t.reportPlace, 8, ({ place }) => place],
    [t.reportPoints, 8, ({ points }) => points],
    ...series.played.map(({ round, teamPoints }, heat): Column<{ team: number }> => [
      t.reportRoundN((series.isRelay ? heat : round) + 1),
      10,
      ({ team }) => teamPoints[team],
    ]),
  ]);
}

function cardsSheet(report: ClassReport, cards: Words[]): Sheet<Blob> {
  return sheetOf(t.reportCards, report.cards, [
    [t.reportFront, 22, (_, index) => text(cards[index].front)],
    [t.reportBack, 22, (_, index) => text(cards[index].back)],
    [t.reportMisses, 10, ({ misses }) => misses],
    [t.reportMissedBy, 10, ({ pupils }) => pupils],
    [t.reportSeenBy, 10, ({ seenBy }) => seenBy],
    [
      t.reportMistakenFor,
      60,
      ({ mistakenFor }) =>
        text(mistakenFor.map(({ card, count }) => `${cards[card].back} ×${count}`).join("; ")),
    ],
  ]);
}

/** A cell is the number of misses, so that it can be summed; a word says where there was no answer to count. */
function gridSheet({ pupils }: ClassReport, cards: Words[]): Sheet<Blob> {
  return sheetOf(t.reportGrid, pupils, [
    [t.reportName, 22, ({ contestant }) => text(nameOf(contestant))],
    ...cards.map((
      { both },
      card,
    ): Column<typeof pupils[number]> => [both, 13, ({ cells: { [card]: cell } }) =>
      cell && {
        value: cell.state === "right" || cell.state === "missed" ? cell.misses : t.reportStates[cell.state],
        backgroundColor: SHADES[cell.state],
        align: "center",
      }]
    ),
  ]);
}

function roundsSheet({ series, rounds }: SeriesRecord, { pupils, cards }: ClassReport): Sheet<Blob> {
  const rows = rounds.flatMap((result, index) =>
    pupils.flatMap(({ contestant, rounds: { [index]: row } }) =>
      row ? [{ ...row, contestant, result, index }] : []
    )
      .sort((a, b) => a.place - b.place)
  );
  return sheetOf(t.reportRounds, rows, [
    [t.reportName, 22, ({ contestant }) => text(nameOf(contestant))],
    [t.reportRound, 8, ({ result, index }) => (series.isRelay ? index : result.round) + 1],
    [
      t.reportGame,
      30,
      ({ result: { mode, setup } }) =>
        text(`${describeMode({ ...setup, mode }).name} · ${describeSetup(setup, mode)}`),
    ],
    !series.isRelay && [t.reportPlace, 8, ({ place }) => place],
    [t.reportPoints, 8, ({ points }) => points],
    [t.reportSeconds, 10, ({ time }) => seconds(time)],
    [t.reportShare, 10, ({ share }) => percent(share)],
    cards.length > 0 && [t.reportMisses, 10, ({ misses }) => misses],
    rows.some(({ firstTry }) => firstTry !== undefined) &&
    [t.reportFirstTry, 10, ({ firstTry }) => percent(firstTry ?? null)],
    !series.isRelay && [t.reportHandicap, 10, ({ handicap }) => percent(handicap / 100)],
  ]);
}

async function wordsOf({ front, back, number }: CardReport): Promise<Words> {
  const names = await Promise.all([front, back ?? front].map((face) => nameOfFace(face, number)));
  return { front: names[0], back: names[1], both: back ? names.join(" = ") : names[0] };
}

/** A drawing has a name; a photo goes by its card's number. */
async function nameOfFace(face: Face, number: number): Promise<string> {
  if ("text" in face) return face.text;
  const drawing = "tile" in face && await loadTileDrawing(face.tile);
  return drawing ? `[${drawing.names[language.value]}]` : t.reportPictureN(number);
}
