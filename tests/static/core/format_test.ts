// Times as they are put into words.
import assert from "node:assert/strict";
import { formatTimeAmong } from "../../../static/core/format.ts";

Deno.test("ranked times read the same only if they are the same", () => {
  const times = [30_105, 30_190, 30_200, 31_040, 31_040];
  assert.deepEqual(
    times.map((time) => formatTimeAmong(time, times)),
    ["0:30.105", "0:30.190", "0:30.2", "0:31.0", "0:31.0"],
  );
});
