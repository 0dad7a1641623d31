// Bundles the page's scripts for the oldest browsers that it supports.
import { basename, join } from "node:path";
import * as esbuild from "esbuild";
import { minifySync } from "oxc-minify";
import { BROWSERS } from "./browsers.ts";
import { followsRoom, ROOM } from "./parts.ts";
import { fromRoot, ROOT } from "./root.ts";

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

/**
 * With `keepWhole` the entry only imports the first game's script, which therefore takes its place and spares a
 * request. Oxc minifies each once more, as its names pack 2% smaller than esbuild's.
 */
export function repacked({ "app.js": entry, ...scripts }: Record<string, string>): Record<string, string> {
  const [, core] = /^import"\.\/([\w-]+\.js)";\s*$/.exec(entry)!;
  return Object.fromEntries(
    Object.entries(scripts).map(([name, script]) => [
      name === core ? "app.js" : name,
      minifySync(name, script.replaceAll(core, "app.js"), { module: true, compress: { target: BROWSERS } })
        .code,
    ]),
  );
}

/** Gives `built_in.ts` its values. As a `define` they would add a call to the top of every module. */
export function builtIn(values: object): esbuild.Plugin {
  return {
    name: "built-in",
    setup: (build) =>
      build.onLoad({ filter: /built_in\.ts$/ }, ({ path }) => ({
        contents: Deno.readTextFileSync(path).replace(
          /declare const BUILT_IN.*/,
          () => `const BUILT_IN = ${JSON.stringify(values)};`,
        ),
        loader: "ts",
      })),
  };
}

/**
 * esbuild makes a file for each set of on-demand parts that share some code, which would cut the first game's
 * script into dozens that pack badly. Here every such part imports the whole of it, so it stays one, and a room's
 * later parts do the same for the room.
 */
export function keepWhole(core: string): esbuild.Plugin {
  const namespace = "on-demand";
  return {
    name: namespace,
    setup(build) {
      build.onResolve(
        { filter: /^\./ },
        ({ kind, path, resolveDir }) =>
          kind === "dynamic-import" ? { path: fromRoot(join(resolveDir, path)), namespace } : null,
      );
      build.onLoad({ filter: /./, namespace }, ({ path }) => ({
        contents: `import "./${core}"; ${
          followsRoom(path) ? `import "./${ROOM}";` : ""
        } export * from "./${path}";`,
        resolveDir: ROOT,
      }));
    },
  };
}

/**
 * esbuild puts all that anyone uses of a library into one file. This gives one script a copy with only what
 * it uses itself, which pays where that is a small part.
 */
export function ownCopy(library: string, script: string): esbuild.Plugin {
  return {
    name: "own-copy",
    setup: (build) =>
      build.onResolve(
        { filter: new RegExp(`^${library}$`) },
        async ({ importer, kind, resolveDir }) =>
          fromRoot(importer) === script
            ? { ...await build.resolve(library, { kind, resolveDir }), suffix: "?own" }
            : null,
      ),
  };
}
