// Holds the toy ballot. It is loaded from the copy of the project in which that is registered.
import assert from "node:assert/strict";
import { serverTest, until } from "../server/harness.ts";
import { OPEN_FOR } from "./ballot/feature.ts";

for (const [format, hello] of [["quick matches", {}], ["a party", { series: { kind: "party" } }]]) {
  serverTest(
    `a further feature has its command, event, timer and hidden state in ${format}`,
    async (server) => {
      const ann = await server.join({ name: "Ann", ...hello });
      const room = ann.room.id;
      const bo = await server.join({ room, name: "Bo" });
      assert.equal(await ann.do({ do: "vote", choice: "dumplings" }), null);
      assert.equal(await bo.do({ do: "vote", choice: "noodles" }), null);
      await until(() => ann.room.version === bo.room.version);
      assert.deepEqual(ann.room.ballot.votes, { [ann.id]: "dumplings", [bo.id]: null });
      assert.doesNotMatch(JSON.stringify(bo.connection.heard), /dumplings/);

      await server.restart();
      const back = await server.join({ room, token: bo.hello.token });
      assert.deepEqual(back.room.ballot.votes, { [ann.id]: null, [bo.id]: "noodles" });

      await server.pass(OPEN_FOR);
      await until(() => back.room.ballot.closesAt === null, "the count");
      assert.deepEqual(back.room.ballot.votes, { [ann.id]: "dumplings", [bo.id]: "noodles" });
      assert.equal(await back.do({ do: "vote", choice: "rice" }), "over");
    },
  );
}
