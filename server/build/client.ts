// Builds the client's files: the page, its scripts, words and styles, its workers, the art, and the one-file copy.
import { createHash } from "node:crypto";
import { extname, join } from "node:path";
import * as esbuild from "esbuild";
import { gzip } from "libdeflate";
import type { ClientFile, ClientFiles } from "../client_files.ts";
import { VERSION } from "../version.ts";
import { withStylesAndWords } from "./late.ts";
import { findParts } from "./parts.ts";
import { ROOT } from "./root.ts";
import { builtIn, bundleScripts, keepWhole, ownCopy, repacked } from "./scripts.ts";
import { splitStyles, type Styles } from "./styles.ts";
import { buildThemes } from "./themes.ts";
import { buildWordings, type Wordings } from "./wordings.ts";

type Code = Record<"split" | "whole" | "workers", Record<string, string>> & {
  wordings: Wordings;
  styles: Styles;
};

const MAIN = "static/main.tsx";
const COPY = "lianliankan.html";

/** libdeflate's level 10 packs 4% tighter than zlib's best. The copy is large and seldom fetched, so it isn't worth the wait. */
const TIGHT_LEVEL = 10;
const QUICK_LEVEL = 6;

/** Stands in the script for its own hash, until that is known. */
const BUILD_MARK = "build-mark-0000";

const TYPES: Record<string, string> = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript; charset=utf-8",
  ".css": "text/css; charset=utf-8",
  ".json": "application/json; charset=utf-8",
  ".txt": "text/plain; charset=utf-8",
  ".svg": "image/svg+xml",
};

export async function buildClient(): Promise<ClientFiles> {
  const read = (...path: string[]): string => Deno.readTextFileSync(join(ROOT, ...path));
  const { animals, ...otherThemes } = buildThemes();
  const logo = read("static", "favicon.svg");
  const values = builtIn({ VERSION, BUILD: BUILD_MARK, FIRST_THEME: animals });
  const { split, whole, workers, wordings, styles } = await buildCode(values).finally(() => esbuild.stop());
  const build = hash(JSON.stringify([split, workers, wordings.split, styles.first]));
  const marked = (script: string): string => script.replaceAll(BUILD_MARK, build);

  const onDemand: Record<string, string> = {
    ...workers,
    "favicon.svg": logo,
    "notices.txt": `${read("LICENSE")}\n${read("THIRD_PARTY_NOTICES.md")}`,
  };
  for (const [name, faces] of Object.entries(otherThemes)) {
    onDemand[`themes/${name}.json`] = JSON.stringify(faces);
  }
  for (const { name } of Deno.readDirSync(join(ROOT, "static", "art", "pictures"))) {
    onDemand[`pictures/${name}`] = read("static", "art", "pictures", name).replace(/\s*\n\s*/g, " ");
  }

  const page = read("static", "index.html");
  const texts = {
    ...onDemand,
    ...wordings.split,
    ...Object.fromEntries(Object.entries(split).map(([path, script]) => [path, marked(script)])),
    "index.html": page,
    "app.css": styles.first,
    [COPY]: oneFilePage(page, marked(whole["app.js"]), styles.whole, logo, {
      ...onDemand,
      ...wordings.whole,
    }),
  };
  const entries = Object.entries(texts).map(([path, text]): [string, ClientFile] => [`/${path}`, {
    type: TYPES[extname(path)],
    etag: hash(text),
    gzipped: gzip(
      new TextEncoder().encode(text),
      path === COPY ? QUICK_LEVEL : TIGHT_LEVEL,
    ) as ClientFile["gzipped"],
  }]);
  return { build, byPath: Object.fromEntries(entries) };
}

async function buildCode(values: esbuild.Plugin): Promise<Code> {
  const main = { entryPoints: { app: MAIN } };
  const parts = await findParts(MAIN);
  const [wordings, styles] = await Promise.all([buildWordings(parts), splitStyles(parts)]);
  const [split, whole, workers] = await Promise.all([
    bundleScripts({
      ...main,
      format: "esm",
      splitting: true,
      chunkNames: "[name]-[hash]",
      plugins: [
        values,
        keepWhole(MAIN),
        ownCopy("fflate", "game/room/packing.ts"),
        withStylesAndWords(parts, styles.late, wordings.byPart),
      ],
    }),
    bundleScripts({ ...main, plugins: [values] }),
    bundleScripts({
      entryPoints: {
        solver: "static/puzzles/slide/solver_worker.ts",
        checker: "static/features/editor/checker_worker.ts",
      },
    }),
  ]);
  return { split: repacked(split), whole, workers, wordings, styles };
}

/** The page with everything inside it, to be opened from a disk. The script finds its files in `#files`. */
function oneFilePage(page: string, script: string, styles: string, logo: string, files: object): string {
  const data = JSON.stringify(files).replaceAll("<", "\\u003c");
  return page
    .replace(`href="favicon.svg"`, () => `href="data:image/svg+xml,${encodeURIComponent(logo)}"`)
    .replace(/<link rel="stylesheet"[^>]*>/, () => `<style>${styles}</style>`)
    .replace(
      /<script type="module" src="app.js"><\/script>/,
      () => `<script type="application/json" id="files">${data}</script><script>${script}</script>`,
    );
}

function hash(text: string): string {
  return createHash("sha256").update(text).digest("hex").slice(0, 16);
}
