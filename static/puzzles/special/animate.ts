// Turns what a move did to special tiles into motion.
import { cellAt } from "../../../game/core/grid.ts";
import { type Board, STONE, type Tile } from "../../../game/link/board.ts";
import type { LinkEffect } from "../../../game/link/position.ts";
import type { Geometry } from "../../board/geometry.ts";
import { palette, type Point } from "../../ui/canvas/paint.ts";
import { LINE_TIME } from "../link/link_scene.ts";
import type { Debris } from "./debris.ts";
import { terrainDrawing } from "./special_tiles.ts";
import { t } from "../../core/language.ts";

const KEY_FLIGHT = 200;
/** So many pieces at most, however much gives way at once. */
const MOST_SHATTERED = 40;
const FROST = "#bfefff";
const SKY = "#7fd6ff";
const EMBER = "#ff7a1a";

/** What a clock added or a fuse cost, with its sign. */
export function describeChange({ time, points }: { time: number; points: number }): string {
  const signed = (number: number): string => `${number > 0 ? "+" : "−"}${Math.abs(number)}`;
  const seconds = Math.round(time / 1000);
  return seconds !== 0 ? t.secondsChange(signed(seconds)) : points !== 0 ? signed(points) : "";
}

/** Things happen where they lay on the board `before` the move, as its line reaches them. */
export function animate(debris: Debris, effects: LinkEffect[], before: Board, geometry: Geometry): void {
  const { sparks } = debris;
  const { cellSize, width } = geometry;
  const cell = { x: geometry.cellWidth, y: geometry.cellHeight };
  const now = performance.now();
  const start = now + LINE_TIME;
  const centreOf = (index: number): Point => geometry.centre(cellAt(before, index));
  const placesOf = (tiles: Tile[]): Point[] =>
    tiles.slice(0, MOST_SHATTERED).map((tile) => centreOf(before.cells.indexOf(tile)));
  const write = (text: string, { x, y }: Point, colour: string): void =>
    sparks.word(
      text,
      { x, y: y + cellSize * 0.7 },
      Math.min(36, Math.max(19, cellSize * 0.5)),
      start,
      colour,
      width,
    );

  for (const effect of effects) {
    if (effect.is === "opened" || effect.is === "gave-way") {
      for (const index of effect.crates.slice(0, MOST_SHATTERED)) {
        debris.shatter("crate", [4, 2], centreOf(index), cell, start);
      }
      for (const index of effect.stones.slice(0, MOST_SHATTERED)) {
        debris.shatter(terrainDrawing(STONE, cellAt(before, index)), [2, 2], centreOf(index), cell, start);
      }
      for (const at of placesOf(effect.ice)) {
        debris.shatter("ice", [3, 3], at, cell, start);
        sparks.burst(at, cellSize * 0.8, start, 6, FROST);
      }
      const keys = effect.is === "opened" && effects[0].is === "removed" ? placesOf(effects[0].tiles) : [];
      placesOf(effect.locks).forEach((at, index) => {
        if (keys.length > 0) debris.fly("looseKey", keys[index % 2], at, now, KEY_FLIGHT);
        debris.lift("padlock", at, cellSize * 0.7, now + KEY_FLIGHT);
        sparks.ring(at, cellSize * 0.8, now + KEY_FLIGHT, palette().gold);
      });
    } else if (effect.is === "clock") {
      for (const at of placesOf(effect.tiles)) {
        debris.lift("clock", at, cellSize * 0.5, start);
        sparks.ring(at, cellSize * 1.3, start, SKY);
      }
      write(describeChange(effect), placesOf(effect.tiles)[0], SKY);
    } else if (effect.is === "defused") {
      for (const at of placesOf(effect.tiles)) sparks.ring(at, cellSize * 1.1, start, palette().ivory);
    } else if (effect.is === "burnt") {
      for (const at of placesOf(effect.tiles)) {
        debris.shatter("shortFuse", [2, 2], at, cell, start);
        sparks.ring(at, cellSize * 1.6, start, palette().vermilion);
        sparks.burst(at, cellSize * 1.4, start, 14, EMBER);
      }
      write(describeChange(effect), placesOf(effect.tiles)[0], EMBER);
    }
  }
}
