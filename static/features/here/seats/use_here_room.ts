// Opens the room of a screen for as long as the screen shows.
import { useLayoutEffect } from "preact/hooks";
import type { SeriesRequest } from "../../../../game/series/commands.ts";
import { rename } from "../../../core/navigation/history.ts";
import type { Route } from "../../../core/navigation/routes.ts";
import { useResource } from "../../../ui/hooks.ts";
import { HereRoom } from "./here_room.ts";
import type { Occupant } from "./occupant.ts";

/** How a new room begins. */
export type Opening = { series: SeriesRequest; occupants: Occupant[] };

/** A route with an `id` returns to that room. Any other opens a new one, and then gets its id. */
export function useHereRoom(route: Route & { to: "here" }, open: () => Opening): HereRoom | null {
  const here = useResource(() => {
    const { series, occupants } = open();
    return new HereRoom(series, occupants);
  });
  const id = here?.lead.presence.value?.room.id;
  useLayoutEffect(() => void (id && rename({ to: route.to, id })), [id]);
  return here;
}
