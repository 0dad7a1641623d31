// The build finds and orders the stylesheets, and expands their breakpoints.
import assert from "node:assert/strict";
import { dirname, join } from "node:path";
import * as esbuild from "esbuild";
import { buildStyles } from "../../server/build/styles.ts";

async function build(files, which) {
  const folder = Deno.makeTempDirSync();
  try {
    for (const [path, text] of Object.entries(files)) {
      Deno.mkdirSync(dirname(join(folder, path)), { recursive: true });
      Deno.writeTextFileSync(join(folder, path), text);
    }
    return await buildStyles(folder, which);
  } finally {
    Deno.removeSync(folder, { recursive: true });
    await esbuild.stop();
  }
}

Deno.test("stylesheets come in order: tokens, base, then by layer and path", async () => {
  const paths = [
    "ui/tokens.css",
    "ui/base.css",
    "ui/avatar.css",
    "ui/page.css",
    "board/toolbar.css",
    "puzzles/link/fields.css",
    "features/menu/title.css",
    "features/room/chat.css",
  ];
  const css = await build(Object.fromEntries(paths.map((path, n) => [path, `.c${n} { order: ${n} }`])));
  assert.equal(css.trim(), paths.map((_, n) => `.c${n}{order:${n}}`).join(""));
});

Deno.test("each stylesheet comes either with the page or late", async () => {
  const files = { "features/here/play/a.css": "a { top: 0 }", "features/menu/b.css": "b { left: 0 }" };
  assert.equal((await build(files, "first")).trim(), "b{left:0}");
  assert.equal((await build(files, "late")).trim(), "a{top:0}");
});

Deno.test("breakpoints are expanded, and variables are left alone", async () => {
  const css = await build({ "ui/a.css": "@media (--narrow) and (hover: hover) { a { top: var(--wide) } }" });
  assert.match(css, /^@media ?\(max-width: ?599px\) ?and \(hover: ?hover\)\{a\{top:var\(--wide\)\}\}/);
});

Deno.test("a stylesheet that would silently go wrong is refused", async () => {
  await assert.rejects(build({ "ui/a.css": "@media (--tiny) {}" }), /a\.css.*no such breakpoint: \(--tiny\)/);
  await assert.rejects(build({ "elsewhere/a.css": "" }), /elsewhere\/a\.css lies in no layer/);
});
