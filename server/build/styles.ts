// Builds the page's styles from the stylesheets that lie beside the components.
import { readdirSync } from "node:fs";
import { dirname, join } from "node:path";
import * as esbuild from "esbuild";
import { BREAKPOINTS } from "../../static/ui/breakpoints.ts";
import { BROWSERS } from "./browsers.ts";
import type { Parts } from "./parts.ts";
import { ROOT } from "./root.ts";

const STATIC = join(ROOT, "static");

/**
 * The cascade, lowest first. Within a folder the order is that of the paths, which means nothing, so a rule
 * that overrides another stylesheet of its own layer needs the more specific selector.
 */
const ORDER = ["ui/tokens.css", "ui/base.css", "core/", "ui/", "board/", "puzzles/", "features/"];

/** A stylesheet that the first game does without, and the scripts that bring it along. */
export type LateSheet = { css: string; users: string[] };
export type Styles = { whole: string; first: string; late: LateSheet[] };

export async function buildStyles(folder: string = STATIC): Promise<string> {
  return (await buildSheets(folder)).map(({ css }) => css).join("");
}

/** `first` has an empty slot for each of the `late`, which `static/core/late_styles.ts` fills. */
export async function splitStyles(parts: Parts): Promise<Styles> {
  const scripts = [...parts.sources].map(([path, source]) => ({ path, classes: classesIn(source) }));
  const styles: Styles = { whole: "", first: "", late: [] };
  for (const { path, css } of await buildSheets(STATIC)) {
    const users = usersOf(`static/${path}`, css, scripts);
    const isLate = users.length > 0 && !users.some((user) => parts.first.has(user));
    styles.whole += css;
    styles.first += isLate ? "@media all{}" : css;
    if (isLate) styles.late.push({ css, users });
  }
  return styles;
}

/**
 * A stylesheet belongs to the script of its name, or failing that to all in its folder. Any other script that
 * names all the classes in one of its selectors needs it too, unless it is of a lower layer.
 */
function usersOf(sheet: string, css: string, scripts: { path: string; classes: Set<string> }[]): string[] {
  const twin = scripts.find(({ path }) => path.replace(/\.tsx?$/, ".css") === sheet);
  const selectors = (css.match(/[^{}]+(?=\{)/g) ?? []).flatMap((list) => list.split(/,(?![^(]*\))/))
    .map((selector) => selector.replace(/:not\([^)]*\)/g, "").match(/(?<=\.)[a-z][\w-]*/g))
    .filter((names) => names !== null);
  return scripts.filter(({ path, classes }) =>
    (twin ? path === twin.path : dirname(path) === dirname(sheet)) ||
    (!isBelow(path, sheet) && selectors.some((names) => names.every((name) => classes.has(name))))
  ).map(({ path }) => path);
}

function isBelow(script: string, sheet: string): boolean {
  const [own, other] = [script, sheet].map((path) => ORDER.indexOf(`${path.split("/")[1]}/`));
  return own >= 0 && own < other;
}

function classesIn(source: string): Set<string> {
  const values = source.match(/\bclass(?:Name)? ?[=:] ?(?:"[^"]*"|\{(?:[^{}]|\{[^}]*\})*\})/g) ?? [];
  return new Set(values.join().match(/"[^"]*"|`[^`]*`/g)?.join().match(/[\w-]+/g));
}

async function buildSheets(folder: string): Promise<{ path: string; css: string }[]> {
  return await Promise.all(
    findStylesheets(folder).map(async (path) => {
      const source = expandBreakpoints(await Deno.readTextFile(join(folder, path)), path);
      const { code } = await esbuild.transform(source, {
        loader: "css",
        sourcefile: path,
        minify: true,
        charset: "utf8",
        target: BROWSERS,
      });
      return { path, css: code.trim() };
    }),
  );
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
