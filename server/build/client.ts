// Builds the client's files: the page, its scripts, words and styles, its workers, the art, and the one-file copy.
import { createHash } from "node:crypto";
import { extname, join, posix } from "node:path";
import * as esbuild from "esbuild";
import { gzip } from "libdeflate";
import type { ClientFile, ClientFiles } from "../client_files.ts";
import { HASHED_FOLDER } from "../http/page_files.ts";
import { VERSION } from "../version.ts";
import { hostedPage, oneFilePage } from "./page.ts";
import { pathsUnder, ROOT } from "./root.ts";
import { bundleScript, bundleScripts, bundleWords, WORDING_FILES } from "./scripts.ts";
import { buildStyles } from "./styles.ts";
import { buildThemes } from "./themes.ts";

/** The text of each file, by its name. */
type Texts = Record<string, string>;

const MAIN = "static/main.tsx";
const WORKERS = {
  solver: "static/puzzles/slide/solver_worker.ts",
  checker: "static/features/editor/checker_worker.ts",
};

/** It packs 3% tighter than the best of zlib. */
const GZIP_LEVEL = 10;

const TYPES: Record<string, string> = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript; charset=utf-8",
  ".css": "text/css; charset=utf-8",
  ".json": "application/json; charset=utf-8",
  ".txt": "text/plain; charset=utf-8",
  ".svg": "image/svg+xml",
};

export async function buildClient(): Promise<ClientFiles> {
  const { animals: firstTheme, ...otherThemes } = buildThemes();
  const [scripts, wholeScript, styles, firstStyles, lateStyles, files] = await Promise.all([
    bundleScripts({
      entryPoints: { app: MAIN },
      format: "esm",
      splitting: true,
      entryNames: "[name]-[hash]",
      chunkNames: "[name]-[hash]",
    }),
    bundleScript({ entryPoints: [MAIN] }),
    buildStyles(),
    buildStyles(undefined, "first"),
    buildStyles(undefined, "late"),
    buildNamedFiles(otherThemes),
  ]).finally(() => esbuild.stop());

  const hashed = mapEntries(scripts, (name, text) => [HASHED_FOLDER + name, text]);
  const app = Object.keys(hashed).find((address) => address.startsWith(`${HASHED_FOLDER}app-`))!;
  function publish(name: string, text: string): string {
    const { name: stem, ext } = posix.parse(name);
    const address = `${HASHED_FOLDER}${stem}-${hash(text).slice(0, 8)}${ext}`;
    hashed[address] = text;
    return address;
  }
  const stylesheet = publish("app.css", firstStyles);
  const addresses = mapEntries(
    { ...files, "here.css": lateStyles },
    (name, text) => [name, publish(name, text)],
  );

  const build = hash(Object.keys(hashed).sort().join());
  const builtIn = { version: VERSION, build, firstTheme, addresses };
  const texts = {
    ...hashed,
    "index.html": hostedPage(builtIn, app, stylesheet),
    "lianliankan.html": oneFilePage(builtIn, wholeScript, styles, files),
  };
  return { build, byPath: mapEntries(texts, (address, text) => [`/${address}`, clientFile(address, text)]) };
}

/** The files that the page asks for by name, through `static/core/built_in.ts`. */
async function buildNamedFiles(themes: object): Promise<Texts> {
  const read = (path: string): string => Deno.readTextFileSync(join(ROOT, path));
  const files: Texts = {
    ...await bundleScripts({ entryPoints: WORKERS }),
    "favicon.svg": read("static/favicon.svg"),
    "notices.txt": `${read("LICENSE")}\n${read("THIRD_PARTY_NOTICES.md")}`,
  };
  for (const [language, file] of Object.entries(WORDING_FILES)) {
    files[`wording/${language}.js`] = await bundleWords(file);
  }
  for (const [name, faces] of Object.entries(themes)) files[`themes/${name}.json`] = JSON.stringify(faces);
  for (const name of pathsUnder(join(ROOT, "static/art/pictures"))) {
    files[`pictures/${name}`] = read(`static/art/pictures/${name}`);
  }
  return files;
}

function clientFile(address: string, text: string): ClientFile {
  const gzipped = gzip(new TextEncoder().encode(text), GZIP_LEVEL) as ClientFile["gzipped"];
  return { type: TYPES[extname(address)], etag: hash(text), gzipped };
}

function mapEntries<T>(texts: Texts, map: (name: string, text: string) => [string, T]): Record<string, T> {
  return Object.fromEntries(Object.entries(texts).map(([name, text]) => map(name, text)));
}

function hash(text: string): string {
  return createHash("sha256").update(text).digest("hex").slice(0, 16);
}
