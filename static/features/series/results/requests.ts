// The series that the host keeps, as their owner asks for them. The host may ask for any.
import type { SeriesPage, SeriesRecord } from "../../../../game/series/record.ts";
import { ask, bearing, type Failure } from "../../../core/net/api.ts";
import { t } from "../../../core/language.ts";

/** A kept series, and the token that proves the right to it. */
export type Claim = { id: string; token: string };

const PAGE_SIZE = 30;

export function listSeries(token: string, group: string, after?: string): Promise<SeriesPage | Failure> {
  const query = new URLSearchParams({ limit: `${PAGE_SIZE}`, ...group && { group }, ...after && { after } });
  return ask(`series?${query}`, { headers: bearing(token) });
}

export function loadSeries({ id, token }: Claim): Promise<SeriesRecord | Failure> {
  return ask(`series/${id}`, { headers: bearing(token) });
}

export function correctSeries(
  { id, token }: Claim,
  correction: { id: string; name: string; same?: boolean },
): Promise<SeriesRecord | Failure> {
  return ask(`series/${id}/seats`, {
    headers: bearing(token),
    method: "POST",
    body: JSON.stringify(correction),
  });
}

export function deleteSeries({ id, token }: Claim): Promise<object | Failure> {
  return ask(`series/${id}`, { headers: bearing(token), method: "DELETE" });
}

export function describeFailure({ refused }: Failure): string {
  if (refused === "under-way") return t.keptUnderWay;
  return refused === "not-found" ? t.keptGone : t.refusals[refused];
}
