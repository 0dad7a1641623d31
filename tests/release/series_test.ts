// A client of protocol 1 is told that it can't follow a series, in words that it knows.
import assert from "node:assert/strict";
import { FEATURES } from "../../game/core/puzzle.ts";
import { serverTest } from "../server/harness.ts";
import { readRecording, releasedProtocol } from "./recordings.ts";

serverTest(
  "the release's greeting to a party or a class is answered with other-version alone",
  async (server) => {
    const hello = readRecording("race.jsonl").flatMap(Object.values).find((message) =>
      message?.t === "hello"
    );
    for (const kind of ["party", "class"]) {
      const owner = await server.join({ features: [...FEATURES], series: { kind } });
      for (const as of ["player", "watcher", "screen"]) {
        const connection = await server.connect();
        connection.send({ ...hello, room: owner.room.id, as });
        await connection.closeReason();
        assert.deepEqual(connection.heard.map((message) => releasedProtocol().heard.read(message)), [{
          t: "bye",
          why: "other-version",
        }]);
      }
      assert.equal(server.roomState(owner.room.id).members.length, 1);
    }
  },
);
