// Follows the architecture page's recipes: a copy of the project gets a toy puzzle, mode and room feature, by
// one line in each list and no other edit, and must then pass the type check and play them.
import assert from "node:assert/strict";
import { appendFileSync, cpSync, rmSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { ROOT } from "../../server/build/root.ts";

const REGISTRATIONS = {
  "game/puzzle_list.ts": `export { lamps } from "../tests/toy/puzzle.ts";`,
  "game/mode_list.ts": `export { doubles } from "../tests/toy/mode.ts";`,
  "game/feature_list.ts": `export { ballot } from "../tests/toy/ballot/feature.ts";`,
  "static/puzzle_list.ts": `export { lamps } from "../tests/toy/descriptor.ts";`,
};
const COPIED = [
  "game",
  "server",
  "static",
  "tests",
  "deno.json",
  "deno.lock",
  "LICENSE",
  "THIRD_PARTY_NOTICES.md",
];

const copy = Deno.makeTempDirSync();
addEventListener("unload", () => rmSync(copy, { recursive: true }));
for (const name of COPIED) cpSync(join(ROOT, name), join(copy, name), { recursive: true });
symlinkSync(join(ROOT, "node_modules"), join(copy, "node_modules"), "junction");
for (const [list, line] of Object.entries(REGISTRATIONS)) appendFileSync(join(copy, list), line);

// The check takes as long as the play, so it runs meanwhile.
const args = ["check", "--quiet", "--node-modules-dir=manual", "static/main.tsx"];
const checking = new Deno.Command(Deno.execPath(), { args, cwd: copy }).output();

for (const tests of ["play.ts", "vote.ts"]) {
  await import(pathToFileURL(join(copy, "tests", "toy", tests)).href);
}

Deno.test("with a further puzzle, mode and feature the page still passes the type check", async () => {
  const { success, stderr } = await checking;
  assert.ok(success, new TextDecoder().decode(stderr));
});
