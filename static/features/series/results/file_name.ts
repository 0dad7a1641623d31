// What a saved file of a series is called. The date comes in an order that sorts.
import type { Series } from "../../../../game/series/series.ts";
import { t } from "../../../core/language.ts";

export function fileNameOf({ kind, rules }: Series, at: number): string {
  const local = new Date(at - new Date(at).getTimezoneOffset() * 60_000).toISOString();
  return `${rules.group ?? t.keptKinds[kind]} ${local.slice(0, 10)} ${local.slice(11, 16).replace(":", "")}`;
}
