// Builds the page's one stylesheet from those that lie beside the components.
import { readdirSync } from "node:fs";
import { join } from "node:path";
import * as esbuild from "esbuild";
import { BREAKPOINTS } from "../../static/ui/breakpoints.ts";
import { BROWSERS } from "./browsers.ts";
import { ROOT } from "./root.ts";

const STATIC = join(ROOT, "static");

/**
 * The cascade, lowest first. Within a folder the order is that of the paths, which means nothing, so a rule
 * that overrides another stylesheet of its own layer needs the more specific selector.
 */
const ORDER = ["ui/tokens.css", "ui/base.css", "core/", "ui/", "board/", "pictures/", "puzzles/", "screens/"];

export async function buildStyles(folder: string = STATIC): Promise<string> {
  const imports = findStylesheets(folder).map((path) => `@import "./${path}";`);
  const { outputFiles } = await esbuild.build({
    stdin: { contents: imports.join("\n"), loader: "css", resolveDir: folder },
    bundle: true,
    minify: true,
    write: false,
    charset: "utf8",
    target: BROWSERS,
    plugins: [{
      name: "breakpoints",
      setup: (build) =>
        build.onLoad({ filter: /\.css$/ }, async ({ path }) => ({
          contents: expandBreakpoints(await Deno.readTextFile(path), path),
          loader: "css",
        })),
    }],
  });
  return outputFiles[0].text;
}

function findStylesheets(folder: string): string[] {
  return readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((path) => path.endsWith(".css"))
    .map((path) => path.replaceAll("\\", "/"))
    .sort()
    .map((path) => ({ path, rank: rankOf(path) }))
    .sort((a, b) => a.rank - b.rank)
    .map(({ path }) => path);
}

function rankOf(path: string): number {
  const rank = ORDER.findIndex((start) => path.startsWith(start));
  if (rank < 0) throw new Error(`The stylesheet ${path} lies in no layer. Move it beside its component.`);
  return rank;
}

/** A browser would silently skip a rule with a misspelt breakpoint, so the build refuses it. */
function expandBreakpoints(css: string, path: string): string {
  const conditions = new Map<string, string>(Object.entries(BREAKPOINTS));
  return css.replace(/@media[^{]*/g, (query) =>
    query.replace(/\(--([\w-]+)\)/g, (_, name: string) => {
      const condition = conditions.get(name);
      if (!condition) throw new Error(`${path}: there is no breakpoint --${name}.`);
      if (condition.includes(",") && /\band\b/.test(query)) {
        throw new Error(`${path}: --${name} is a list, so it can't be joined with "and".`);
      }
      return condition;
    }));
}
