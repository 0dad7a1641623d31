// Layouts over real sockets: an impossible one is refused, and a room on a possible one survives a restart.
import assert from "node:assert/strict";
import { SERVER_LIMITS } from "../../../server/limits.ts";
import { serverTest } from "../harness.ts";
import { submission } from "../records/runs.ts";

serverTest("a record with an impossible layout is refused", async (server) => {
  const run = submission();
  run.replay.spec.setup = { ...run.replay.spec.setup, layout: "#X/X#" };
  const { status, body } = await server.post("/api/records", run);
  assert.ok(status >= 400 && status < 500 && body.refused, `${status} ${body.message}`);
});

/** Each is new, and every try to clear it fails only at its last pair. */
function hopeless(index) {
  const cells = [..."*X".padEnd(30, "#"), ..."X".padEnd(450, "#")];
  cells[40 + index] = "?";
  return cells.join("").match(/.{30}/g).join("/");
}

/** The budget is of real time, so this saves most of the seconds of searching that would use it up. */
function speedUpBudget(server) {
  server.inner.checking.now = () => 8 * performance.now();
}

serverTest("a flood of records with hopeless layouts is cut off", async (server) => {
  speedUpBudget(server);
  const run = submission();
  let status = 400;
  for (let sent = 0; status === 400 && sent < SERVER_LIMITS.uploadBurst; sent++) {
    run.replay.spec.setup = { ...run.replay.spec.setup, layout: hopeless(sent) };
    status = (await server.post("/api/records", run)).status;
  }
  assert.equal(status, 429);
});

serverTest(
  "an owner who floods a room with hopeless layouts is cut off, and others play on",
  async (server) => {
    const [owner, guest] = await server.fillRoom(2);
    speedUpBudget(server);
    for (let sent = 0; owner.connection.isOpen && sent < SERVER_LIMITS.messageBurst / 2; sent++) {
      await owner.do({ do: "settings", changes: { layout: hopeless(sent) } });
    }
    assert.equal(await owner.connection.closeReason(), "too-many-messages");
    assert.equal(await guest.ready(), null);
  },
);

serverTest(
  "a room refuses an impossible layout, and keeps a possible one through a restart",
  async (server) => {
    const layout = "K#*##L/#X#=#?/C##F#K";
    const [owner] = await server.startMatch(2, { layout, gravity: "down" });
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
