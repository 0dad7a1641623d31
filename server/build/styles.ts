// Builds the page's stylesheets from those that lie beside the components.
import { join } from "node:path";
import * as esbuild from "esbuild";
import postcss from "postcss";
import customMedia from "postcss-custom-media";
import { BREAKPOINTS } from "../../static/ui/breakpoints.ts";
import { pathsUnder, ROOT } from "./root.ts";
import { BROWSERS } from "./scripts.ts";

/**
 * The cascade, lowest first. Within a layer the order is that of the paths, which means nothing, so a rule
 * that overrides another stylesheet of its own layer needs the more specific selector.
 */
const LAYERS = ["ui/tokens.css", "ui/base.css", "ui/", "board/", "puzzles/", "features/"];

/** The folders whose styles come with the part for one screen. No other screen may need a rule of theirs. */
const LATE_STYLES = ["features/here/", "features/whiteboard/"];

export async function buildStyles(
  folder: string = join(ROOT, "static"),
  which: "all" | "first" | "late" = "all",
): Promise<string> {
  const all = postcss.parse(
    Object.entries(BREAKPOINTS).map(([name, condition]) => `@custom-media --${name} ${condition};`).join(""),
  );
  const sheets = pathsUnder(folder).filter((path) => path.endsWith(".css"))
    .filter((path) =>
      which === "all" || LATE_STYLES.some((late) => path.startsWith(late)) === (which === "late")
    )
    .map((path) => ({ path, layer: layerOf(path) }))
    .sort((a, b) => a.layer - b.layer);
  for (const { path } of sheets) {
    const from = join(folder, path);
    all.append(postcss.parse(Deno.readTextFileSync(from), { from }));
  }
  const { css, root } = await postcss(customMedia()).process(all, { from: undefined });
  // A browser would silently skip the rules under a misspelt breakpoint.
  root.walkAtRules("media", (rule) => {
    if (rule.params.includes("(--")) throw rule.error(`There is no such breakpoint: ${rule.params}`);
  });
  const { code } = await esbuild.transform(css, {
    loader: "css",
    minify: true,
    charset: "utf8",
    target: BROWSERS,
  });
  return code;
}

function layerOf(path: string): number {
  const layer = LAYERS.findIndex((start) => path.startsWith(start));
  if (layer < 0) throw new Error(`The stylesheet ${path} lies in no layer. Move it beside its component.`);
  return layer;
}
