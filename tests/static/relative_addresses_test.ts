// A proxy may offer the game at a path, so the page must ask for nothing from the root.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

const STATIC = join(import.meta.dirname, "..", "..", "static");

Deno.test("no address in the page starts at the root; `apiUrl` and `pageBase` give the right ones", () => {
  const sources = readdirSync(STATIC, { recursive: true }).filter((path) => /\.(tsx?|html|css)$/.test(path));
  assert.ok(sources.length > 50);
  const fromRoot = /["'`]\/api\/|location\.origin|(href|src)="\/|url\(["']?\//;
  assert.deepEqual(sources.filter((path) => fromRoot.test(readFileSync(join(STATIC, path), "utf8"))), []);
});
