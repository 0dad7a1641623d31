// The series that the host keeps, as their owner asks for them, and those that this browser keeps for want of a host.
import { type SeriesPage, type SeriesRecord, summariseRecord } from "../../../../game/series/record.ts";
import { ask, bearing, type Failure } from "../../../core/net/api.ts";
import { t } from "../../../core/language.ts";
import { IS_COPY } from "../../../core/built_in.ts";
import { browserResult, browserResults, correctInBrowser, dropResult } from "./browser_results.ts";

/** A kept series, and the token that proves the right to it. */
export type Claim = { id: string; token: string };

const PAGE_SIZE = 30;

/** The browser's own are all on the first page. */
export async function listSeries(
  token: string,
  group: string,
  after?: string,
): Promise<SeriesPage | Failure> {
  const query = new URLSearchParams({ limit: `${PAGE_SIZE}`, ...group && { group }, ...after && { after } });
  const page = await ask<SeriesPage>(`series?${query}`, { headers: bearing(token) });
  const own = browserResults().map(summariseRecord);
  if ("refused" in page && own.length === 0 && !IS_COPY) return page;
  const { series, next, groups } = "refused" in page ? { series: [], next: null, groups: [] } : page;
  const shown = own.filter((summary) => !after && (!group || summary.group === group));
  return {
    series: shown.length > 0 ? [...shown, ...series].sort((a, b) => b.at - a.at) : series,
    next,
    groups: [...new Set([...groups, ...own.flatMap(({ group }) => group ?? [])])],
  };
}

export async function loadSeries({ id, token }: Claim): Promise<SeriesRecord | Failure> {
  return browserResult(id) ?? await ask(`series/${id}`, { headers: bearing(token) });
}

export function correctSeries(
  { id, token }: Claim,
  correction: { id: string; name: string; same?: boolean },
): Promise<SeriesRecord | Failure> {
  if (browserResult(id)) return Promise.resolve(correctInBrowser(id, correction));
  return ask(`series/${id}/seats`, {
    headers: bearing(token),
    method: "POST",
    body: JSON.stringify(correction),
  });
}

export function deleteSeries({ id, token }: Claim): Promise<object | Failure> {
  if (browserResult(id)) return Promise.resolve(dropResult(id));
  return ask(`series/${id}`, { headers: bearing(token), method: "DELETE" });
}

export function describeFailure({ refused }: Failure): string {
  if (refused === "under-way") return t.keptUnderWay;
  return refused === "not-found" ? t.keptGone : t.refusals[refused];
}
