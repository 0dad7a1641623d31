// Deck files with photos of a real size, which the host reads and writes a piece at a time.
import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { SERVER_LIMITS } from "../../../server/limits.ts";
import { formatDeckFile } from "../../../game/decks/file.ts";
import { sha256 } from "../../../server/sha256.ts";
import { serverTest } from "../harness.ts";
import { photo } from "../records/runs.ts";

function deckFile(name) {
  const jpegs = [70_000, 20, 9000].map((size, mark) => Buffer.concat([photo(mark), Buffer.alloc(size, 255)]));
  const photos = Object.fromEntries(jpegs.map((jpeg) => [sha256(jpeg), jpeg.toString("base64")]));
  const cards = Object.keys(photos).map((photo, i) => ({ front: { photo }, back: { text: `"词${i}\\` } }));
  return formatDeckFile({ content: { name, languages: {}, cards }, photos });
}

serverTest("a file comes back as it went in, however another program has spelt its JSON", async (server) => {
  const text = deckFile("Pets");
  const respelt = `\ufeff${JSON.stringify(JSON.parse(text), null, 2).replaceAll("/", "\\/")}`;
  for (const sent of [text, respelt]) {
    const { body: { id } } = await server.post("/api/deck-files", sent);
    assert.deepEqual((await server.get(`/api/deck-files/${id}`)).body, JSON.parse(text));
  }
});

serverTest("a file with an endless name, a damaged photo or too much else leaves nothing", async (server) => {
  const files = {
    "deck-name-too-long": deckFile("x".repeat(10_000)),
    "bad-photo": deckFile("Pets").replace("////", "AAAA"),
    "too-large": "[".repeat(SERVER_LIMITS.deckFileText + 1),
  };
  for (const [refused, text] of Object.entries(files)) {
    assert.equal((await server.post("/api/deck-files", text)).body.refused, refused);
  }
  assert.equal(server.inner.stores.decks.bytes, 0);
});
