// The routes behind the host's list of players, and those by which the host approves a device.
import * as v from "valibot";
import { UlidSchema } from "../../game/core/json.ts";
import { LIMITS } from "../../game/core/limits.ts";
import { type ApprovalRequest, AvatarSchema } from "../../game/players/player.ts";
import { readName, tidyName } from "../../game/core/text.ts";
import { addClass, deletePlayer, knownGroup, mergePlayers } from "./roster.ts";
import type { Services } from "../services.ts";
import { publicOf } from "./store.ts";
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
  pin: v.optional(v.null()),
});
const GroupingSchema = v.object({
  players: v.pipe(v.array(UlidSchema), v.maxLength(LIMITS.players)),
  group: GroupSchema,
});

export function rosterRoutes({ stores, seats, rooms, signIn: { approvals } }: Services): Routes {
  const { players } = stores;
  const isTooLong = (group?: string | null): boolean => Boolean(group && "refused" in readName(group));

  return new Routes()
    .post("/api/host/players", hostOnly, jsonBody(ClassSchema), async (c) => {
      const { names, group } = c.var.body;
      const added = isTooLong(group) ? "name-too-long" : await addClass(players, names, group);
      return typeof added === "string" ? answerPlayer(added) : json(added);
    })
    .patch("/api/host/players/:id", hostOnly, jsonBody(ChangesSchema), async (c) => {
      const { name: typed, group, ...rest } = c.var.body;
      if (isTooLong(group)) return refuse("name-too-long");
      const changed = await players.update(c.req.param("id"), (player) => {
        const name = readName(typed ?? player.name);
        if ("refused" in name) return name.refused;
        return {
          ...rest,
          name: name.text,
          group: group === undefined ? player.group : knownGroup(players, group),
        };
      });
      return answerPlayer(changed);
    })
    .post("/api/host/groups", hostOnly, jsonBody(GroupingSchema), async (c) => {
      const { players: ids, group: typed } = c.var.body;
      if (isTooLong(typed)) return refuse("name-too-long");
      const found = () => [...new Set(ids.flatMap((id) => players.get(id) ?? []))];
      const outcome = await players.change(() => {
        // Moving a whole group is how it is renamed, perhaps only in its capitals.
        const [known, moved] = [knownGroup(players, typed), new Set(found())];
        const group = known && players.list(known).every((player) => moved.has(player)) ? typed : known;
        return [...moved].map((player) => ({ ...player, group }));
      });
      return typeof outcome === "string" ? answerPlayer(outcome) : json({ players: found().map(publicOf) });
    })
    .post(
      "/api/host/players/:id/merge",
      hostOnly,
      jsonBody(v.object({ into: UlidSchema })),
      async (c) => answerPlayer(await mergePlayers(stores, c.req.param("id"), c.var.body.into)),
    )
    .delete("/api/host/players/:id", hostOnly, async (c) => {
      const id = c.req.param("id");
      const player = players.get(id);
      const refusal = await deletePlayer(stores, id);
      if (refusal) return answerPlayer(refusal);
      // No connection has the number 0, so the answer to these goes nowhere.
      for (const seat of player ? seats.seatsOf(player) : []) {
        rooms.leave(0, { t: "leave", ...seat }, rooms.clock.now());
      }
      return json({ removed: id });
    })
    .get("/api/host/approvals", hostOnly, () => {
      const requests = approvals.waiting().flatMap(({ id, code, player: wanted }): ApprovalRequest[] => {
        const player = players.get(wanted);
        return player ? [{ id, code, player: publicOf(player) }] : [];
      });
      return json({ requests });
    })
    .post("/api/host/approvals/:id", hostOnly, jsonBody(v.object({ allowed: v.boolean() })), (c) => {
      const { body } = c.var;
      return approvals.answer(c.req.param("id"), body.allowed) ? json(body) : refuse("not-found");
    });
}
