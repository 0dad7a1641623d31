// The results of the series that a page has run itself, which only this browser has.
import * as v from "valibot";
import { upgrade, versionOf } from "../../../../game/core/formats.ts";
import { LIMITS } from "../../../../game/core/limits.ts";
import { readName } from "../../../../game/core/text.ts";
import type { SavedRoom } from "../../../../game/room/saved.ts";
import { correctRecord } from "../../../../game/series/corrections.ts";
import type { SeriesRecord } from "../../../../game/series/record.ts";
import { hasScores } from "../../../../game/series/series.ts";
import type { Failure } from "../../../core/net/api.ts";
import { Stored } from "../../../core/storage/stored.ts";

export type NameChange = { id: string; name: string; same?: boolean };

/** Newest first. Each is a record as the host would store it, with its own version. */
const kept = new Stored("browser-results", v.array(v.looseObject({ v: v.number(), id: v.string() })), []);

/** By series. An open room would keep its own results over a change to the kept ones, so it makes the change itself. */
export const openSeries = new Map<string, (change: NameChange) => void>();

export function browserResults(): SeriesRecord[] {
  return kept.peek().map((record) => upgrade<SeriesRecord>("series", record))
    .flatMap((record) => "refused" in record ? [] : record);
}

export function browserResult(id: string): SeriesRecord | undefined {
  return browserResults().find((record) => record.id === id);
}

export function keepResults({ state: { id: room, series }, results = [] }: SavedRoom): void {
  if (!hasScores(series!)) return;
  const { id } = series!;
  const at = browserResult(id)?.at ?? Date.now();
  // A copy, since the room changes in place.
  keep(JSON.parse(JSON.stringify({ v: versionOf("series"), id, room, at, series, rounds: results })));
}

export function correctInBrowser(id: string, change: NameChange): SeriesRecord | Failure {
  const name = readName(change.name);
  if ("refused" in name) return name;
  if (openSeries.has(id)) openSeries.get(id)!(change);
  else {
    const corrected = correctRecord(browserResult(id)!, change.id, name.text, change.same);
    if (!corrected) return { refused: "not-found" };
    keep(corrected);
  }
  return browserResult(id)!;
}

export function dropResult(id: string): object {
  kept.update((all) => all.filter((record) => record.id !== id));
  return { removed: id };
}

/** A signal's value: whether the latest results are in this page alone, since the browser would not store them. */
export function areResultsAtRisk(): boolean {
  return kept.value.length > 0 && !kept.isKept;
}

/** Whether lessons have outgrown their share of the storage, so that their teacher should clear some out. */
export function hasManyLessons(): boolean {
  return JSON.stringify(browserResults().filter(isLesson)).length > LIMITS.browserLessons;
}

function isLesson({ series }: SeriesRecord): boolean {
  return series.kind === "class";
}

/** A lesson stays until it is deleted. Of the parties, those that were changed longest ago give way. */
function keep(record: SeriesRecord): void {
  kept.update((all) => {
    const parties = new Set(browserResults().filter((each) => !isLesson(each)).map(({ id }) => id));
    let size = 0;
    const others = all.filter((each) =>
      each.id !== record.id &&
      (!parties.has(each.id) || (size += JSON.stringify(each).length) <= LIMITS.browserParties)
    );
    return [record, ...others];
  });
}
