// The routes for leaderboards and replays.
import * as v from "valibot";
import { UlidSchema } from "../../game/json.ts";
import { judgeSubmission, SubmissionSchema, TableSchema } from "../../game/round/record.ts";
import type { RecordStore } from "../store/record_store.ts";
import { json, refuse } from "./answers.ts";
import { readJsonBody } from "./body.ts";
import type { Route } from "./router.ts";

const MAX_OWN = 20;

export function recordRoutes(records: RecordStore, today: () => string): Route[] {
  return [{
    method: "POST",
    path: "/api/records",
    guard: "upload",
    async answer({ request }) {
      const submission = await readJsonBody(request, SubmissionSchema);
      if (submission instanceof Response) return submission;
      if (submission.day !== undefined && submission.day > today()) return refuse("unranked");
      const result = judgeSubmission(submission);
      if ("refused" in result) return refuse(result.refused);
      const added = await records.add(result, submission);
      return "refused" in added ? refuse(added.refused, { record: added.record }) : json(added, 201);
    },
  }, {
    method: "GET",
    path: "/api/tables/*",
    async answer({ url, param }) {
      if (!v.is(TableSchema, param)) return refuse("not-found");
      const own = url.searchParams.getAll("own").filter((id) => v.is(UlidSchema, id)).slice(0, MAX_OWN);
      return json(await records.leaderboard(param, own));
    },
  }, {
    method: "GET",
    path: "/api/records/*",
    async answer({ param }) {
      const run = v.is(UlidSchema, param) && await records.run(param);
      return run ? json(run) : refuse("not-found");
    },
  }, {
    method: "DELETE",
    path: "/api/records/*",
    guard: "host",
    async answer({ param }) {
      const refusal = v.is(UlidSchema, param) ? await records.remove(param) : "not-found";
      return refusal ? refuse(refusal) : json({ removed: param });
    },
  }];
}
