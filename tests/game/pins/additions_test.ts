// What was added to rules 1 deals and scores as when it was released, so that stored seeds and logs still hold.
import assert from "node:assert/strict";
import released from "../../fixtures/release/rules-1-additions.json" with { type: "json" };
import { takeAdditionPins } from "./addition_pins.ts";

Deno.test("every stage, arcade board, layout, hand, brawl and handicap is as it was released", () => {
  assert.deepEqual(takeAdditionPins(released.given), released.pins);
});
