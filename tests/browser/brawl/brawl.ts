// Hands out Brawl's items.
import { kitOf } from "../../../game/brawl/kit.ts";

/** Fills a player's slots on the server, and sends everyone a snapshot. */
export function give(site, state, seat, slots) {
  const entrant = state().match.entrants[seat];
  entrant.kit = { ...kitOf(entrant), slots };
  const { connections } = site.server.inner;
  for (const connection of connections.open.values()) connections.receive(connection, `{"t":"sync"}`);
}
