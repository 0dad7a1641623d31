// What a kept series is called, in a list and as a file.
import type { SeriesSummary } from "../../../../game/series/record.ts";
import type { Series } from "../../../../game/series/series.ts";
import { t } from "../../../core/language.ts";
import { nameLesson } from "../lesson_name.ts";

export function nameKept(summary: SeriesSummary): string {
  return nameLesson({ ...summary, group: summary.group ?? t.keptKinds[summary.kind] });
}

/** The date comes in an order that sorts. */
export function fileNameOf({ kind, rules }: Series, at: number): string {
  const local = new Date(at - new Date(at).getTimezoneOffset() * 60_000).toISOString();
  return `${rules.group ?? t.keptKinds[kind]} ${local.slice(0, 10)} ${local.slice(11, 16).replace(":", "")}`;
}
