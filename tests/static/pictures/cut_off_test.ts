// A picture file is called cut off if it ends too soon, and never for what follows its end.
import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { pictureType } from "../../../game/pictures/picture.ts";
import { isCutOff } from "../../../static/features/pictures/cut_off.ts";

const hex = (...parts) => Buffer.from(parts.join(""), "hex");
const judged = (bytes) => isCutOff(bytes, pictureType(bytes));

/** Two frames, the second with colours of its own, and a comment that holds the bytes which end a GIF. */
const GIF = hex(
  "474946383961010001008000" + "00ff0000" + "0000ff",
  "21fe04003b003b00",
  "2c000000000100010000" + "0202440100",
  "2c000000000100010080" + "003b00ffffff" + "0202440100",
  "3b",
);
const AVIF = Buffer.from("\0\0\0\x10ftypavif\0\0\0\0\0\0\0\x0cmdatdata");
const JPEG = hex("ffd8ffe10006ffd90000ffda0002", "1234", "ffd9");

Deno.test("padding of any length and kind leaves a picture intact", () => {
  for (const file of [GIF, AVIF, JPEG]) {
    for (const length of [0, 1, 7, 64, 4096]) {
      for (const fill of [0x00, 0x1a, 0x20, 0xff]) {
        assert.equal(judged(Buffer.concat([file, Buffer.alloc(length, fill)])), false, `${length} × ${fill}`);
      }
    }
  }
});

Deno.test("a GIF or a JPEG is cut off wherever the cut falls", () => {
  for (const file of [GIF, JPEG]) {
    for (let length = 6; length < file.length; length++) {
      assert.ok(judged(file.subarray(0, length)), `${length}`);
    }
  }
});
