// Layouts over real sockets: an impossible one is refused, and a room on a possible one survives a restart.
import assert from "node:assert/strict";
import { FEATURES } from "../../game/puzzle.ts";
import { serverTest } from "./harness.ts";
import { submission } from "./runs.ts";

serverTest("a record with an impossible layout is refused", async (server) => {
  const run = submission();
  run.replay.spec.setup = { ...run.replay.spec.setup, layout: "#X/X#" };
  const { status, body } = await server.post("/api/records", run);
  assert.ok(status >= 400 && status < 500 && body.refused, `${status} ${body.message}`);
});

serverTest(
  "a room refuses an impossible layout, and keeps a possible one through a restart",
  async (server) => {
    const layout = "K#*##L/#X#=#?/C##F#K";
    const [owner] = await server.startMatch(2, { layout, gravity: "down" }, { features: FEATURES });
    await owner.playOut();
    assert.equal(await owner.do({ do: "settings", changes: { layout: "#X/X#" } }), "undealable");
    const { id, match } = server.roomState(owner.room.id);
    const { rounds } = structuredClone(match);
    assert.ok(rounds.some(({ status }) => status === "won"));
    await server.restart();
    assert.equal(server.roomState(id).settings.layout, layout);
    assert.deepEqual(server.roomState(id).match.rounds, rounds);
  },
);
