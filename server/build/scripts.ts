// Bundles the page's scripts for the oldest browsers that it supports.
import { basename } from "node:path";
import * as esbuild from "esbuild";
import { BROWSERS } from "./browsers.ts";
import { ROOT } from "./root.ts";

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
