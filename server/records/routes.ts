// The routes for leaderboards and replays.
import * as v from "valibot";
import { judgeArcade } from "../../game/arcade/judge.ts";
import { readJson, SecretSchema, UlidSchema } from "../../game/core/json.ts";
import { LIMITS } from "../../game/core/limits.ts";
import { TableSchema } from "../../game/records/tables.ts";
import { judgeSubmission, type Submission, SubmissionSchema } from "../../game/records/record.ts";
import type { RecordApiRefusal } from "../../game/host/api.ts";
import type { Services } from "../services.ts";
import { json, refuserWith } from "../http/answers.ts";
import { secretOf } from "../players/bearer.ts";
import { bytesBody } from "../http/body.ts";
import { hostOnly, rateLimited, Routes } from "../http/router.ts";
import { delay } from "../timers.ts";

const refuse = refuserWith<RecordApiRefusal>({
  "repeated": [409, "This game is already on the leaderboard."],
  "unranked": [422, "This kind of game has no leaderboard."],
  "illegal": [422, "The log holds a move that the rules refuse."],
  "unfinished": [422, "The log doesn't finish the game."],
  "too-fast": [422, "The log is faster than a person can play."],
  "too-long": [422, `A log has at most ${LIMITS.replayCommands} commands.`],
  "records-full": [507, `The host keeps at most ${LIMITS.records} records.`],
});

export function recordRoutes({ stores: { records, players }, checking, today }: Services): Routes {
  function senderOf(c: Parameters<typeof secretOf>[0]): string | undefined {
    const secret = secretOf(c, players);
    return v.is(SecretSchema, secret) ? secret : undefined;
  }

  return new Routes()
    .post("/api/records", rateLimited, bytesBody(LIMITS.requestBody), async (c) => {
      const text = new TextDecoder().decode(c.var.body);
      const submission = checking.spend(c.env.peer, () => readJson(SubmissionSchema, text));
      if (submission === "overdrawn") return refuse("too-many-requests");
      if (!submission) return refuse("bad-request");
      if (submission.day !== undefined && submission.day > today()) return refuse("unranked");
      const result = await judge(submission);
      if ("refused" in result) return refuse(result.refused);
      const added = await records.add(result, submission, senderOf(c));
      return "refused" in added ? refuse(added) : json(added, 201);
    })
    .get("/api/tables/:table", async (c) => {
      const table = c.req.param("table");
      if (!v.is(TableSchema, table)) return refuse("not-found");
      const query = c.env.url.searchParams;
      const own = query.getAll("own").filter((id) => v.is(UlidSchema, id)).slice(0, LIMITS.ownRecordsListed);
      const isBest = query.get("view") === "best";
      return json(await (isBest ? records.bests(table, own, senderOf(c)) : records.leaderboard(table, own)));
    })
    .get("/api/records/:id", async (c) => {
      const id = c.req.param("id");
      const run = v.is(UlidSchema, id) && await records.run(id);
      return run ? json(run) : refuse("not-found");
    })
    .delete("/api/records/:id", hostOnly, async (c) => {
      const id = c.req.param("id");
      const refusal = v.is(UlidSchema, id) ? await records.remove(id) : "not-found";
      return refusal ? refuse(refusal) : json({ removed: id });
    });
}

/** An arcade run has many boards to deal and play, so the rooms get their turn between one and the next. */
async function judge(submission: Submission): Promise<ReturnType<typeof judgeSubmission>> {
  const { name, replay, arcade, day } = submission;
  if (!arcade) return judgeSubmission(submission);
  if (day !== undefined) return { refused: "unranked" };
  const judging = judgeArcade(name, { replay, arcade });
  for (let next = judging.next();; next = judging.next()) {
    if (next.done) return next.value;
    await delay(0);
  }
}
