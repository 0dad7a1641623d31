// Bundles the page's scripts, and its words, for the oldest browsers that it supports.
import { basename, join } from "node:path";
import * as esbuild from "esbuild";
import { pathsUnder, ROOT } from "./root.ts";

export const BROWSERS = ["safari15.4", "chrome90", "firefox102"];

/** The name of each language's file in a `wording/` folder. */
export const WORDING_FILES = { "en": "en.ts", "zh-Hans": "zh_hans.ts", "zh-Hant": "zh_hant.ts" };

/** The text of each file that results, by its name. */
export async function bundleScripts(options: esbuild.BuildOptions): Promise<Record<string, string>> {
  const { outputFiles } = await esbuild.build({
    absWorkingDir: ROOT,
    outdir: "dist",
    bundle: true,
    minify: true,
    charset: "utf8",
    target: BROWSERS,
    jsx: "automatic",
    jsxImportSource: "preact",
    ...options,
    write: false,
  });
  return Object.fromEntries(outputFiles.map(({ path, text }) => [basename(path), text]));
}

/** For options that result in one file. */
export async function bundleScript(options: esbuild.BuildOptions): Promise<string> {
  return Object.values(await bundleScripts(options))[0];
}

/** The `wording/` folders, as paths from the project's. */
export function findWordingFolders(): string[] {
  return pathsUnder(join(ROOT, "static")).filter((path) => path.endsWith("/wording"))
    .map((path) => `static/${path}`);
}

/** The features whose words come with a later part, through its file such as static/parts/solo_words.ts. */
export const LATE_WORDING = {
  extras: ["decks/listening", "series/pairing"].map(wordingOf),
  solo: ["arcade", "decks/pages", "editor", "players/profile", "records"].map(wordingOf),
  results: ["series/results"].map(wordingOf),
  hosting: ["classes", "decks/editor", "host", "players/roster", "series/console", "tv"].map(wordingOf),
  here: ["whiteboard", "here", "here/controls"].map(wordingOf),
};

function wordingOf(feature: string): string {
  return `static/features/${feature}/wording`;
}

/** A module whose default export has the words of this file in every other `wording/` folder. */
export function bundleWords(file: string): Promise<string> {
  const late = Object.values(LATE_WORDING).flat();
  const folders = findWordingFolders().filter((folder) => !late.includes(folder));
  const imports = folders.map((folder, n) => `import words${n} from "./${folder}/${file}";`);
  const contents = `${imports.join("")} export default { ${folders.map((_, n) => `...words${n}`).join()} };`;
  return bundleScript({ stdin: { contents, resolveDir: ROOT }, format: "esm" });
}
