// The routes for the kept results of parties and lessons.
import type { Context } from "hono";
import { nameKey, readName } from "../../game/core/text.ts";
import { giveName } from "../../game/series/arranging.ts";
import { CorrectionSchema } from "../../game/series/commands.ts";
import { correctRecord, withPupil } from "../../game/series/corrections.ts";
import type { SeriesSummary } from "../../game/series/record.ts";
import { contestantOf, type Series } from "../../game/series/series.ts";
import { jsonBody } from "../http/body.ts";
import type { Services } from "../services.ts";
import { pupilsOf } from "./classes.ts";
import type { Reader } from "./catalogue.ts";
import { json, refuse } from "../http/answers.ts";
import { tokenOf } from "../players/bearer.ts";
import { type Env, isPageSize, rateLimited, Routes } from "../http/router.ts";

export function seriesRoutes({ stores: { series, players }, rooms }: Services): Routes {
  const readerOf = <E extends Env>(c: Context<E>): Reader => ({
    secrets: players.ownersOf(tokenOf(c)),
    isHost: c.env.isHost(),
  });

  /** The series as its room has it, for as long as it does. */
  function openSeries({ id, room }: SeriesSummary): Series | undefined {
    const open = rooms.registry.rooms.get(room)?.state.series;
    return open?.id === id ? open : undefined;
  }

  return new Routes()
    .get("/api/series", (c) => {
      const { limit, after, group } = c.req.query();
      if (limit !== undefined && !isPageSize(limit)) return refuse("bad-request");
      return json(series.list(readerOf(c), { limit: limit ? Number(limit) : undefined, after, group }));
    })
    .get("/api/series/:id", async (c) => {
      const summary = series.find(c.req.param("id"), readerOf(c));
      const record = summary && await series.read(summary.id);
      return record ? json(record) : refuse("not-found");
    })
    .post("/api/series/:id/seats", rateLimited, jsonBody(CorrectionSchema), async (c) => {
      const summary = series.find(c.req.param("id"), readerOf(c));
      if (summary?.kind !== "class") return refuse("not-found");
      const { id, same } = c.var.body;
      const name = readName(c.var.body.name);
      if ("refused" in name) return refuse(name);
      const open = openSeries(summary);
      const { group } = summary;
      const mayLead = group !== null && (c.env.isHost() || players.mayLead(tokenOf(c), group));
      const pupil = mayLead &&
        pupilsOf(players, group).find((each) => nameKey(each.name) === nameKey(name.text));
      // An open room would keep its own results over a change to the kept ones, so it makes the change itself.
      const refusal = !open
        ? !await series.change(
          summary.id,
          (record) => correctRecord(pupil ? withPupil(record, pupil) : record, id, name.text, same),
        ) && "not-found"
        : (!contestantOf(open, id) || rooms.amend(summary.room, (room) => giveName(room, c.var.body))) &&
          "not-found";
      return refusal ? refuse(refusal) : json(await series.read(summary.id));
    })
    .delete("/api/series/:id", async (c) => {
      const summary = series.find(c.req.param("id"), readerOf(c));
      if (!summary) return refuse("not-found");
      const { id, isFinished } = summary;
      if (!isFinished && openSeries(summary)) return refuse("under-way");
      return await series.remove(summary) ? json({ removed: id }) : refuse("not-kept");
    });
}
