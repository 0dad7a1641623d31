// Who a request comes from, by the token in its Authorization header.
import type { Player } from "../../game/players/player.ts";
import type { PlayerStore } from "./store.ts";
import { publicOf, type StoredPlayer } from "./stored_player.ts";

type Asked = { req: { header(name: string): string | undefined } };

export function tokenOf({ req }: Asked): string | null {
  return /^Bearer (.+)$/.exec(req.header("authorization") ?? "")?.[1] ?? null;
}

export function playerOf(c: Asked, players: PlayerStore): StoredPlayer | undefined {
  return players.withToken(tokenOf(c));
}

/** What the caller's things are kept under, whether they are a player or a guest. */
export function secretOf(c: Asked, players: PlayerStore): string | null {
  const token = tokenOf(c);
  return token && players.secretOf(token);
}

/** A player as the caller may know them. Their class is for themselves, its teacher and the host. */
export function shownTo(
  c: Asked & { env: { isHost(): boolean } },
  players: PlayerStore,
  player: StoredPlayer,
): Player {
  const { group } = player;
  const knowsClass = group === null || c.env.isHost() || playerOf(c, players) === player ||
    players.mayLead(tokenOf(c), group);
  return { ...publicOf(player), group: knowsClass ? group : null };
}
