// Ties to each on-demand script the styles and words that the first game does without.
import { join, posix } from "node:path";
import type * as esbuild from "esbuild";
import type { Parts } from "./parts.ts";
import { fromRoot, ROOT } from "./root.ts";
import type { LateSheet } from "./styles.ts";

const DYNAMIC_IMPORT = /(?<!typeof )\bimport\("(\.[^"]+)"\)/g;

/**
 * A stylesheet becomes a module that its scripts import, so it costs no request. Words are files of their own,
 * one for each language, and an `import()` is made to wait for them.
 */
export function withStylesAndWords(
  { sources }: Parts,
  sheets: LateSheet[],
  wordsByPart: Map<string, string>,
): esbuild.Plugin {
  const namespace = "late-sheet";
  return {
    name: namespace,
    setup(build) {
      build.onResolve({ filter: /^late-sheet:/ }, ({ path }) => ({ path: path.split(":")[1], namespace }));
      build.onLoad({ filter: /./, namespace }, ({ path: slot }) => ({
        contents: `import { fillSlot } from "./static/core/late_styles.ts";
          fillSlot(${slot}, ${JSON.stringify(sheets[Number(slot)].css)});`,
        resolveDir: ROOT,
      }));
      build.onLoad({ filter: /\.tsx?$/, namespace: "file" }, (file) => {
        const path = fromRoot(file.path);
        const source = sources.get(path);
        if (source === undefined) return null;
        const waiting = source.replace(DYNAMIC_IMPORT, (call, target) => {
          const name = wordsByPart.get(posix.join(posix.dirname(path), target));
          return name ? `$withWords("${name}", ${call})` : call;
        });
        const language = JSON.stringify(join(ROOT, "static/core/language.ts"));
        const added = [
          ...waiting === source ? [] : [`import { withWords as $withWords } from ${language};`],
          ...sheets.flatMap(({ users }, slot) =>
            users.includes(path) ? [`import "${namespace}:${slot}";`] : []
          ),
        ];
        return { contents: [waiting, ...added].join("\n"), loader: path.endsWith("x") ? "tsx" : "ts" };
      });
    },
  };
}
