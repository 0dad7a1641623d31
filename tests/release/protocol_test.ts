// A client that sends and reads only what the first release did still finishes a match in each mode.
import assert from "node:assert/strict";
import { serverTest } from "../server/harness.ts";
import { CONVERSATIONS } from "./conversations.ts";
import { withOldClients } from "./old_client.ts";
import { followUpdate } from "./old_room.ts";
import { readRecording, releasedProtocol } from "./recordings.ts";

for (const [name, converse] of Object.entries(CONVERSATIONS)) {
  serverTest(`a client of protocol 1 finishes: ${name}`, (server) => withOldClients(server, converse));
}

Deno.test("the moves that the release's server accepted lead to its verdicts on today's rules", () => {
  for (const name of Object.keys(CONVERSATIONS)) {
    const heard = readRecording(`${name}.jsonl`).flatMap((line) => line.who === "Ann" && line.heard || []);
    const { room } = heard.find(({ t }) => t === "welcome");
    for (const update of heard.filter(({ t }) => t === "update")) {
      if (!room.match?.verdict) followUpdate(room, update);
    }
    assert.equal(room.match.verdict.why, "cleared", name);
    assert.equal(room.match.rounds.filter(({ status }) => status === "won").length, 1, name);
  }
});

Deno.test("the old client drops new fields, and fails on what it could not follow", () => {
  const { heard } = releasedProtocol();
  const welcome = readRecording("race.jsonl").find((line) => line.heard?.t === "welcome").heard;
  const withRoom = (changes) => ({ ...welcome, room: { ...welcome.room, ...changes } });
  const withSettings = (changes) => withRoom({ settings: { ...welcome.room.settings, ...changes } });
  const update = (event) => ({ t: "update", v: 2, events: [event] });

  assert.deepEqual(heard.read({ ...withSettings({ deck: "verbs" }), extra: 1 }), welcome);
  for (
    const [message, complaint] of [
      [withRoom({ code: undefined }), /needs room.code/],
      [withRoom({ version: "1" }), /room.version is never of type string/],
      [withSettings({ mode: "relay" }), /settings.mode is never "relay"/],
      [update({ is: "danced" }), /has no events\(danced\)/],
      [update({ is: "played", id: "a", at: 0, command: { do: "melt" } }), /has no command\(melt\)/],
      [
        update({ is: "ended", at: 0, verdict: { why: "bored", winners: [] } }),
        /verdict.why is never "bored"/,
      ],
      [{ t: "refused", n: 1, code: "too-old" }, /code is never "too-old"/],
      [{ t: "news" }, /has no message\(news\)/],
    ]
  ) assert.throws(() => heard.read(message), complaint);
});
