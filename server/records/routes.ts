// The routes for leaderboards and replays.
import * as v from "valibot";
import { judgeArcade } from "../../game/arcade/judge.ts";
import { dailyTable } from "../../game/core/day.ts";
import { readJson, SecretSchema, UlidSchema } from "../../game/core/json.ts";
import { LIMITS } from "../../game/core/limits.ts";
import { SERVER_LIMITS } from "../limits.ts";
import { TableSchema } from "../../game/records/tables.ts";
import { judgeSubmission, type Submission, SubmissionSchema } from "../../game/records/record.ts";
import type { RecordApiRefusal, SenderRefusal } from "../../game/host/api.ts";
import type { Services } from "../services.ts";
import { json, refuserWith } from "../http/answers.ts";
import { secretOf, tokenOf } from "../players/bearer.ts";
import { bytesBody } from "../http/body.ts";
import { Budget } from "../http/rate_limits.ts";
import { hostOnly, rateLimited, Routes } from "../http/router.ts";
import { delay } from "../timers.ts";

const refuse = refuserWith<RecordApiRefusal | SenderRefusal>({
  "repeated": [409, "This game is already on the leaderboard."],
  "unranked": [422, "This kind of game has no leaderboard."],
  "day-ahead": [422, "That day has not come yet by the host's clock."],
  "illegal": [422, "The log holds a move that the rules refuse."],
  "unfinished": [422, "The log doesn't finish the game."],
  "too-fast": [422, "The log is faster than a person can play."],
  "too-long": [422, `A log has at most ${LIMITS.replayCommands} commands.`],
  "records-full": [507, `The host keeps at most ${SERVER_LIMITS.records} records.`],
  "try-first": [403, "Today's replays are for those whose own try at the daily board is over."],
  "signed-out": [401, "This device must choose the player again."],
  "unknown-player": [404, "There is no such player."],
  "player-deleted": [410, "The host has deleted this player."],
});

/** `player` is whom the device takes itself for. The run is then entered for them or not at all. */
const SentSchema = v.object({ ...SubmissionSchema.entries, player: v.optional(UlidSchema) });

export function recordRoutes({ stores: { records, players }, checking, today }: Services): Routes {
  const newRecords = new Budget(SERVER_LIMITS.newRecords, SERVER_LIMITS.newRecordsPerAddress);

  function senderOf(c: Parameters<typeof secretOf>[0]): string | undefined {
    const secret = secretOf(c, players);
    return v.is(SecretSchema, secret) ? secret : undefined;
  }

  function whyNotFrom(token: string | null, claimed: string | undefined): SenderRefusal | null {
    const standing = players.standingOf(token);
    if (typeof standing === "string") return standing;
    if (claimed === undefined || standing) return null;
    return players.wasDeleted(claimed) ? "player-deleted" : "unknown-player";
  }

  return new Routes()
    .post("/api/records", rateLimited, bytesBody(SERVER_LIMITS.requestBody), async (c) => {
      if (!newRecords.allows(c.env.sender())) return refuse("too-many-requests");
      const text = new TextDecoder().decode(c.var.body);
      const submission = checking.spend(c.env.sender(), () => readJson(SentSchema, text, LIMITS.sentValues));
      if (submission === "overdrawn") return refuse("too-many-requests");
      if (!submission) return refuse("bad-request");
      if (submission.day !== undefined && submission.day > today()) return refuse("day-ahead");
      const result = await judge(submission);
      if ("refused" in result) return refuse(result.refused);
      const added = await players.betweenChanges(async () => {
        const refused = whyNotFrom(tokenOf(c), submission.player);
        return refused ? { refused } : await records.add(result, submission, senderOf(c));
      });
      if ("refused" in added) return refuse(added);
      newRecords.charge(c.env.sender(), performance.now(), 1);
      return json(added, 201);
    })
    .get("/api/tables/:table", async (c) => {
      const table = c.req.param("table");
      if (!v.is(TableSchema, table)) return refuse("not-found");
      const query = c.env.url.searchParams;
      const own = query.getAll("own").filter((id) => v.is(UlidSchema, id)).slice(
        0,
        SERVER_LIMITS.ownRecordsListed,
      );
      const isBest = query.get("view") === "best";
      const sender = senderOf(c);
      const board = await (isBest ? records.bests(table, own, sender) : records.leaderboard(table, own));
      return json({ ...board, displaced: sender && await records.displaced(table, sender) });
    })
    .get("/api/records/:id", async (c) => {
      const id = c.req.param("id");
      const run = v.is(UlidSchema, id) && await records.run(id);
      if (!run) return refuse("not-found");
      if (run.record.table !== dailyTable(today()) || c.env.isHost()) return json(run);
      const sender = senderOf(c);
      return sender && await records.mayWatch(id, today(), sender) ? json(run) : refuse("try-first");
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
