// The routes behind the host's list of players.
import * as v from "valibot";
import { UlidSchema } from "../../game/core/json.ts";
import { NeedsSchema } from "../../game/core/needs.ts";
import { SERVER_LIMITS } from "../limits.ts";
import { AvatarSchema, PinSchema } from "../../game/players/player.ts";
import { readName, tidyName } from "../../game/core/text.ts";
import { mergePlayers } from "./merging.ts";
import { addClass, deletePlayer, editPlayer, movePlayers } from "./roster.ts";
import type { Services } from "../services.ts";
import { listedOf, publicOf } from "./stored_player.ts";
import { unseatDeleted } from "./unseating.ts";
import { json, refuse } from "../http/answers.ts";
import { jsonBody } from "../http/body.ts";
import { answerPlayer } from "./answers.ts";
import { hostOnly, Routes } from "../http/router.ts";

/** A blank group is none. */
const GroupSchema = v.pipe(v.nullable(v.string()), v.transform((typed) => tidyName(typed ?? "") || null));
const ClassSchema = v.object({ names: v.string(), group: v.optional(GroupSchema, null) });
const ChangesSchema = v.object({
  name: v.optional(v.string()),
  avatar: v.optional(AvatarSchema),
  group: v.optional(GroupSchema),
  pin: v.nullish(PinSchema),
  needs: v.nullish(NeedsSchema),
  teaches: v.optional(
    v.pipe(
      v.array(v.pipe(v.string(), v.transform(tidyName), v.nonEmpty())),
      v.maxLength(SERVER_LIMITS.classesTaught),
    ),
  ),
});
const GroupingSchema = v.object({
  players: v.pipe(v.array(UlidSchema), v.maxLength(SERVER_LIMITS.players)),
  group: GroupSchema,
});

export function rosterRoutes({ stores: { players }, departures, rooms }: Services): Routes {
  const isTooLong = (group?: string | null): boolean => Boolean(group && "refused" in readName(group));

  return new Routes()
    .post("/api/host/players", hostOnly, jsonBody(ClassSchema), async (c) => {
      const { names, group } = c.var.body;
      const added = isTooLong(group) ? "name-too-long" : await addClass(players, names, group);
      return typeof added === "string" ? answerPlayer(added) : json(added);
    })
    .patch("/api/host/players/:id", hostOnly, jsonBody(ChangesSchema), async (c) => {
      const { body } = c.var;
      if ([body.group, ...body.teaches ?? []].some(isTooLong)) return refuse("name-too-long");
      const player = await editPlayer(players, c.req.param("id"), body);
      if (typeof player === "string") return answerPlayer(player);
      return json({ player: listedOf(player) });
    })
    .post("/api/host/groups", hostOnly, jsonBody(GroupingSchema), async (c) => {
      const { players: ids, group } = c.var.body;
      const refusal = isTooLong(group) ? "name-too-long" : await movePlayers(players, ids, group);
      if (refusal) return answerPlayer(refusal);
      return json({ players: [...new Set(ids.flatMap((id) => players.get(id) ?? []))].map(publicOf) });
    })
    .post(
      "/api/host/players/:id/merge",
      hostOnly,
      jsonBody(v.object({ into: UlidSchema })),
      async (c) => {
        const merged = await mergePlayers(players, c.req.param("id"), c.var.body.into);
        await departures.finish();
        return answerPlayer(merged);
      },
    )
    .delete("/api/host/players/:id", hostOnly, async (c) => {
      const id = c.req.param("id");
      const refusal = await deletePlayer(players, id);
      if (refusal) return answerPlayer(refusal);
      await departures.finish();
      unseatDeleted(players, rooms);
      return json({ removed: id });
    });
}
