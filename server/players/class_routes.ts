// The routes by which a teacher keeps her classes and their pupils. The host may use them for any class.
import type { Context } from "hono";
import * as v from "valibot";
import { NeedsSchema } from "../../game/core/needs.ts";
import { readName } from "../../game/core/text.ts";
import { type ClassesTaught, PinSchema, type TaughtClass } from "../../game/players/player.ts";
import { json } from "../http/answers.ts";
import { jsonBody } from "../http/body.ts";
import { type Env, rateLimited, Routes } from "../http/router.ts";
import type { Services } from "../services.ts";
import { answerPlayer } from "./answers.ts";
import { tokenOf } from "./bearer.ts";
import { addOwnClass, type Caller, classesFor, deleteClass, mayChange, renameClass } from "./classes.ts";
import { addClass, deletePlayer, editPlayer } from "./roster.ts";
import { listedOf, markOf, type StoredPlayer } from "./stored_player.ts";
import { unseatDeleted } from "./unseating.ts";

const ClassSchema = v.object({ names: v.string(), group: v.string() });
const RenamingSchema = v.object({ group: v.string(), name: v.string() });
const PupilSchema = v.object({
  name: v.optional(v.string()),
  pin: v.nullish(PinSchema),
  needs: v.nullish(NeedsSchema),
});

function callerOf(c: Pick<Context<Env>, "env" | "req">): Caller {
  return { token: tokenOf(c), isHost: c.env.isHost() };
}

export function classRoutes({ stores: { players }, departures, rooms }: Services): Routes {
  const rightOf = (caller: Caller) => (pupil: StoredPlayer): boolean => mayChange(players, caller, pupil);
  /** Which other classes a pupil teaches is for the host to know. */
  const pupilOf = (player: StoredPlayer) => ({ ...listedOf(player), teaches: undefined });

  async function finishDeleting(): Promise<void> {
    await departures.finish();
    unseatDeleted(players, rooms);
  }

  return new Routes()
    .get("/api/classes", (c) => {
      const classes = new Map<string | null, TaughtClass>(
        classesFor(players, callerOf(c)).map((name) => [name, { name, pupils: [], teachers: [] }]),
      );
      for (const player of classes.size > 0 ? players.list() : []) {
        classes.get(player.group)?.pupils.push(pupilOf(player));
        for (const taught of player.teaches) classes.get(taught)?.teachers.push(player.name);
      }
      return json({ classes: [...classes.values()] } satisfies ClassesTaught);
    })
    .post("/api/classes", rateLimited, jsonBody(ClassSchema), async (c) => {
      const { names, group } = c.var.body;
      const read = readName(group);
      if ("refused" in read) return answerPlayer(read.refused);
      const added = c.env.isHost()
        ? await addClass(players, names, read.text)
        : await addOwnClass(players, { token: tokenOf(c), madeFrom: markOf(c.env.peer) }, names, read.text);
      return typeof added === "string" ? answerPlayer(added) : json(added);
    })
    .patch("/api/classes", rateLimited, jsonBody(RenamingSchema), async (c) => {
      const read = readName(c.var.body.name);
      if ("refused" in read) return answerPlayer(read.refused);
      const renamed = await renameClass(players, callerOf(c), c.var.body.group, read.text);
      return typeof renamed === "string" ? answerPlayer(renamed) : json(renamed);
    })
    .delete("/api/classes", rateLimited, async (c) => {
      const group = c.env.url.searchParams.get("group") ?? "";
      const refusal = await deleteClass(players, callerOf(c), group);
      if (refusal) return answerPlayer(refusal);
      await finishDeleting();
      return json({ removed: group });
    })
    .patch("/api/pupils/:id", rateLimited, jsonBody(PupilSchema), async (c) => {
      const pupil = await editPlayer(players, c.req.param("id"), c.var.body, rightOf(callerOf(c)));
      return typeof pupil === "string" ? answerPlayer(pupil) : json({ player: pupilOf(pupil) });
    })
    .delete("/api/pupils/:id", rateLimited, async (c) => {
      const id = c.req.param("id");
      const refusal = await deletePlayer(players, id, rightOf(callerOf(c)));
      if (refusal) return answerPlayer(refusal);
      await finishDeleting();
      return json({ removed: id });
    });
}
