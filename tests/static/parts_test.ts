// The first game stays small: an innocent import can bring all of a later part's code along.
import assert from "node:assert/strict";
import * as esbuild from "esbuild";
import { ROOT } from "../../server/build/root.ts";

Deno.test("the first game imports neither the room's features nor a later part", async () => {
  const { metafile: { inputs } } = await esbuild.build({
    absWorkingDir: ROOT,
    entryPoints: ["static/main.tsx"],
    bundle: true,
    packages: "external",
    metafile: true,
    write: false,
  }).finally(() => esbuild.stop());
  const chains = new Map([["static/main.tsx", "static/main.tsx"]]);
  for (const [file, chain] of chains) {
    for (const { path, kind, external } of inputs[file].imports) {
      if (kind === "import-statement" && !external && !chains.has(path)) {
        chains.set(path, `${chain} → ${path}`);
      }
    }
  }
  for (const late of ["game/feature_list.ts", "static/room_feature_list.tsx", "static/parts/extras.ts"]) {
    assert.ok(late in inputs, `${late} is no longer part of the page`);
    assert.equal(chains.get(late), undefined);
  }
});
