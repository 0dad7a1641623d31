// The direction of a player's text, alone and inside a sentence.
import assert from "node:assert/strict";
import { directionOf, isolate } from "../../../static/core/direction.ts";

Deno.test("a text runs the way of its first letter", () => {
  for (const text of ["مرحبا!", "3 ספרים.", "«ياخشىمۇسىز؟»", "(١٢) كتاب PDF"]) {
    assert.equal(directionOf(text), "rtl", text);
  }
  for (const text of ["", "7 − 2", "٣ cats", "猫 قطة", "hello!"]) {
    assert.equal(directionOf(text), "ltr", text);
  }
});

Deno.test("an isolated name doesn't turn its sentence round, and other names stay as they are", () => {
  assert.equal(directionOf(`${isolate(`${isolate("דן!")} 2`)} leads`), "ltr");
  assert.equal(isolate("小雨 2"), "小雨 2");
});
