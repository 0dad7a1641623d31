// What only the host holds of a series: who may come back as whom, and each round's full results.
import { LIMITS } from "../core/limits.ts";
import type { RoomEvent, Update } from "../room/events.ts";
import { isCounted } from "../room/match.ts";
import type { SavedRoom } from "../room/saved.ts";
import { rejoinRows } from "./joining.ts";
import { resultOf } from "./record.ts";
import type { Series } from "./series.ts";

export function rememberSeries(saved: SavedRoom, { events }: Update, token?: string): void {
  if (saved.state.series) { for (const event of events) remember(saved, event, token); }
}

/** The room already has the whole update, in which no round starts after another has ended. */
function remember(saved: SavedRoom, event: RoomEvent, token?: string): void {
  const { series, match } = saved.state;
  if (event.is === "series") {
    saved.results = [];
    if (token) saved.maker = token;
  } else if (event.is === "ended" && isCounted(event.verdict)) {
    saved.results!.push(resultOf(match!));
  } else if (event.is === "seats-joined" || event.is === "seats-parted") {
    rejoinRows(saved.results!, event);
    const old = event.is === "seats-joined" && (saved.tokens[event.from] ?? saved.former?.[event.from]);
    if (old) saved.replaced = [...new Set([...saved.replaced ?? [], old])].slice(-LIMITS.seriesSeats);
  } else if (event.is === "joined" && event.member.role === "screen" && token) {
    saved.screens = [...new Set([...saved.screens ?? [], token])].slice(-LIMITS.spectators);
  } else if (event.is === "readmitted") {
    saved.banned = saved.banned.filter((banned) => banned !== saved.former![event.id]);
  } else if (event.is === "left") {
    const known = { ...saved.former, ...saved.tokens };
    saved.former = Object.fromEntries(series!.gone.map(({ id }) => [id, known[id]]));
  }
}

/** A round's end does, and so does whatever changes how the standings read: a name, a team, a removal. */
export function changesResults({ played }: Series, { events }: Update): boolean {
  return events.some((event) =>
    event.is === "crowned" || (played.length > 0 && (
      event.is === "ended" || event.is === "readmitted" || event.is === "named" ||
      event.is === "seats-joined" ||
      (event.is === "left" && event.why === "removed") ||
      (event.is === "changed" && "name" in event.changes) ||
      (event.is === "arranged" && ("teams" in event.changes || "pupils" in event.changes))
    ))
  );
}
