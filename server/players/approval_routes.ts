// The routes by which the host approves any device, and a teacher those of her own pupils.
import type { Context, MiddlewareHandler } from "hono";
import * as v from "valibot";
import type { ApprovalRequest } from "../../game/players/player.ts";
import { json, refuse } from "../http/answers.ts";
import { jsonBody } from "../http/body.ts";
import { type Env, Routes } from "../http/router.ts";
import type { Services } from "../services.ts";
import { tokenOf } from "./bearer.ts";
import { publicOf } from "./stored_player.ts";

export function approvalRoutes({ stores: { players }, signIn: { approvals } }: Services): Routes {
  const hostOrTeacher: MiddlewareHandler<Env> = async (c, next) =>
    c.env.isHost() || players.classesOf(tokenOf(c)).length > 0 ? await next() : refuse("host-only");

  /** Only the host approves a teacher's device, since that gives her classes too. */
  function waitingFor(c: Pick<Context<Env>, "env" | "req">) {
    return approvals.waiting().flatMap((request) => {
      const { id } = request.player;
      const player = players.get(id) ?? request.player;
      const mayAnswer = c.env.isHost() ||
        (player.teaches.length === 0 && players.mayLead(tokenOf(c), player.group));
      return mayAnswer && !players.wasDeleted(id) ? [{ request, player }] : [];
    });
  }

  return new Routes()
    .get("/api/host/approvals", hostOrTeacher, (c) => {
      const requests = waitingFor(c).map(({ request: { id, code }, player }): ApprovalRequest => (
        { id, code, player: publicOf(player) }
      ));
      return json({ requests });
    })
    .post("/api/host/approvals/:id", hostOrTeacher, jsonBody(v.object({ allowed: v.boolean() })), (c) => {
      const found = waitingFor(c).find(({ request }) => request.id === c.req.param("id"));
      if (!found) return refuse("not-found");
      found.request.allowed = c.var.body.allowed;
      return json(c.var.body);
    });
}
