// The series that the host keeps, as their owner asks for them. The host may ask for any.
import type { SeriesRecord, SeriesSummary } from "../../../../game/series/record.ts";
import { ask, type Failure } from "../../../core/net/api.ts";
import { t } from "../../../core/language.ts";

/** A kept series, and the token that proves the right to it. */
export type Claim = { id: string; token: string };

const bearing = (token: string): RequestInit => ({ headers: { authorization: `Bearer ${token}` } });

export function listSeries(token: string): Promise<{ series: SeriesSummary[] } | Failure> {
  return ask("series", bearing(token));
}

export function loadSeries({ id, token }: Claim): Promise<SeriesRecord | Failure> {
  return ask(`series/${id}`, bearing(token));
}

export function correctSeries(
  { id, token }: Claim,
  correction: { id: string; name: string; same?: boolean },
): Promise<SeriesRecord | Failure> {
  return ask(`series/${id}/seats`, { ...bearing(token), method: "POST", body: JSON.stringify(correction) });
}

export function deleteSeries({ id, token }: Claim): Promise<object | Failure> {
  return ask(`series/${id}`, { ...bearing(token), method: "DELETE" });
}

export function describeFailure({ refused }: Failure): string {
  if (refused === "under-way") return t.keptUnderWay;
  return refused === "not-found" ? t.keptGone : t.refusals[refused];
}
