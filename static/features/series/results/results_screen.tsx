// Past results: the list of kept series, and one of them opened.
import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { me } from "../../../core/storage/players.ts";
import { FIRST_PAGE, KeptList } from "./kept_list.tsx";
import { KeptSeries } from "./kept_series.tsx";

/** Where the list was last, so that Back from a series returns there. */
const latest = signal({ token: "", place: FIRST_PAGE });

export function ResultsScreen({ id }: { id?: string }): JSX.Element {
  const { token } = me();
  if (id) return <KeptSeries id={id} token={token} />;
  const place = latest.value.token === token ? latest.value.place : FIRST_PAGE;
  return <KeptList token={token} place={place} onMove={(place) => latest.value = { token, place }} />;
}
