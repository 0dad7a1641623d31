// Builds the client's files: the page, its script and styles, the solver's worker, the art, and the one-file copy.
import { createHash } from "node:crypto";
import { extname, join } from "node:path";
import { gzipSync } from "node:zlib";
import * as esbuild from "esbuild";
import type { ClientFile, ClientFiles } from "../client_files.ts";
import { VERSION } from "../version.ts";
import { buildThemes } from "./themes.ts";

export const ROOT = join(import.meta.dirname!, "..", "..");
const BROWSERS = ["safari15.4", "chrome90", "firefox102"];
/** SpectatorView in the script for its own hash, until that is known. */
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
  const constants = { VERSION, BUILD: BUILD_MARK, FIRST_THEME: animals, LOGO: read("static", "favicon.svg") };
  const [marked, styles, solver] = await Promise.all([
    bundle("static/main.tsx", { BUILT_IN: JSON.stringify(constants) }),
    bundle("static/styles/main.css"),
    bundle("static/puzzles/slide/solver_worker.ts"),
  ]).finally(() => esbuild.stop());
  const build = hash(marked + styles + solver);
  const script = marked.replace(BUILD_MARK, build);

  const onDemand: Record<string, string> = {
    "solver.js": solver,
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
    "index.html": page,
    "app.js": script,
    "app.css": styles,
    "favicon.svg": constants.LOGO,
    "lianliankan.html": oneFilePage(page, script, styles, constants.LOGO, onDemand),
  };
  const entries = Object.entries(texts).map(([path, text]): [string, ClientFile] => [`/${path}`, {
    type: TYPES[extname(path)],
    etag: hash(text),
    gzipped: new Uint8Array(gzipSync(text, { level: 9 })),
  }]);
  return { build, byPath: Object.fromEntries(entries) };
}

async function bundle(entry: string, define: Record<string, string> = {}): Promise<string> {
  const { outputFiles } = await esbuild.build({
    absWorkingDir: ROOT,
    entryPoints: [entry],
    bundle: true,
    minify: true,
    write: false,
    charset: "utf8",
    target: BROWSERS,
    jsx: "automatic",
    jsxImportSource: "preact",
    define,
  });
  return outputFiles[0].text;
}

/** The page with everything inside it, to be opened from a disk. The script finds its files in `#files`. */
function oneFilePage(page: string, script: string, styles: string, logo: string, files: object): string {
  const data = JSON.stringify(files).replaceAll("<", "\\u003c");
  return page
    .replace(`href="favicon.svg"`, () => `href="data:image/svg+xml,${encodeURIComponent(logo)}"`)
    .replace(/<link rel="stylesheet"[^>]*>/, () => `<style>${styles}</style>`)
    .replace(
      /<script src="app.js"><\/script>/,
      () => `<script type="application/json" id="files">${data}</script><script>${script}</script>`,
    );
}

function hash(text: string): string {
  return createHash("sha256").update(text).digest("hex").slice(0, 16);
}
