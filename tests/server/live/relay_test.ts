// The short cuts on a move's way: each must give what the long way round gives.
import assert from "node:assert/strict";
import * as fc from "fast-check";
import { readJson } from "../../../game/core/json.ts";
import { ClientMessageSchema } from "../../../game/room/messages.ts";
import { readMessage } from "../../../server/live/read_message.ts";
import { formatMail, parseMail } from "../../../server/live/relay.ts";

Deno.test("a move is read as the schema reads it, however it is spelt or spoilt", () => {
  const number = fc.oneof(
    { weight: 4, arbitrary: fc.integer({ min: 1, max: 9999 }) },
    fc.constantFrom(0, -1, "01", 1.5, "1e2", 999_999_999, 2 ** 32, 2 ** 32 + 1, 2 ** 53, '"1"', null),
  );
  const action = fc.oneof(
    { weight: 4, arbitrary: fc.tuple(number, number).map(([a, b]) => `{"do":"pair","a":${a},"b":${b}}`) },
    fc.constantFrom('{"do":"hint"}', '{"do":"hint","x":"}"}', '{"do":"hint","x":{}}', '{"do":"undo"}', "{}"),
  );
  const ending = fc.constantFrom("}}", "}}", "}}", '},"late":true}', '},"n":0}', "}}\n", "}", "}}}");
  let accepted = 0;
  fc.assert(
    fc.property(number, number, action, ending, (n, match, action, ending) => {
      const text = `{"t":"do","n":${n},"command":{"do":"play","match":${match},"action":${action}${ending}`;
      assert.deepEqual(readMessage(text), readJson(ClientMessageSchema, text));
      if (readMessage(text)) accepted++;
    }),
    { seed: 1, numRuns: 2000 },
  );
  assert.ok(accepted > 400 && accepted < 1600);
});

Deno.test("mail crosses the relay unchanged, whatever players have written", () => {
  const said = fc.oneof(fc.string({ unit: "binary" }), fc.constantFrom("\n", "1~2,!\n", "\u2028"));
  const delivery = fc.tuple(fc.uniqueArray(fc.integer({ min: 1 })), fc.nat(3), fc.boolean(), said)
    .map(([to, lazy, close, text]) => ({ to, text: JSON.stringify({ text }), lazy: to[lazy], close }));
  fc.assert(
    fc.property(fc.array(delivery), (mail) => assert.deepEqual(parseMail(formatMail(mail)), mail)),
    { seed: 1 },
  );
});
