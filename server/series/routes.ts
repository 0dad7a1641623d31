// The routes for the kept results of parties and lessons.
import type { Context } from "hono";
import type { Services } from "../services.ts";
import { isProved } from "../players/store.ts";
import type { Reader } from "./store.ts";
import { json, refuse } from "../http/answers.ts";
import { tokenOf } from "../players/bearer.ts";
import { type Env, Routes } from "../http/router.ts";

export function seriesRoutes({ stores: { series, players }, rooms: { registry } }: Services): Routes {
  /** Anyone can choose the teacher's name, so another device of a player must have proved itself. */
  const readerOf = (c: Context<Env>): Reader => {
    const token = tokenOf(c) ?? "";
    const player = players.withToken(token);
    const secrets = player
      ? [token, ...isProved(player, token) ? player.secrets : []]
      : [players.secretOf(token)];
    return { secrets, isHost: c.env.isHost() };
  };

  return new Routes()
    .get("/api/series", (c) => json({ series: series.list(readerOf(c)) }))
    .get("/api/series/:id", async (c) => {
      const summary = series.find(c.req.param("id"), readerOf(c));
      const record = summary && await series.read(summary.id);
      return record ? json(record) : refuse("not-found");
    })
    .delete("/api/series/:id", async (c) => {
      const summary = series.find(c.req.param("id"), readerOf(c));
      if (!summary) return refuse("not-found");
      const { id, room, isFinished } = summary;
      if (!isFinished && registry.rooms.get(room)?.state.series?.id === id) return refuse("under-way");
      return await series.remove(id) ? json({ removed: id }) : refuse("not-kept");
    });
}
