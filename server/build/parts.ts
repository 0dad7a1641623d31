// Works out which source files the first game needs, and which arrive with each `import()`.
import { join } from "node:path";
import * as esbuild from "esbuild";
import { ROOT } from "./root.ts";

/** Files go by their paths from the project's folder. */
export type Parts = {
  /** The text of each of the page's scripts. */
  sources: Map<string, string>;
  first: Set<string>;
  /** For each file that an `import()` names: it and all that it imports, less what the first game has. */
  late: Map<string, string[]>;
};

/** What a room needs at once. The other parts in its folders are only ever fetched from within one. */
export const ROOM = "static/room_feature_list.tsx";

export function followsRoom(part: string): boolean {
  return part !== ROOM && /^static\/screens\/(room|series|tv)\//.test(part);
}

export async function findParts(main: string): Promise<Parts> {
  const { metafile: { inputs } } = await esbuild.build({
    absWorkingDir: ROOT,
    entryPoints: [main],
    bundle: true,
    packages: "external",
    metafile: true,
    write: false,
  });
  const importsOf = (path: string, wanted: esbuild.ImportKind): string[] =>
    inputs[path].imports.filter(({ kind, external }) => kind === wanted && !external).map(({ path }) => path);
  function reachedFrom(start: string): string[] {
    const reached = new Set([start]);
    for (const path of reached) for (const next of importsOf(path, "import-statement")) reached.add(next);
    return [...reached];
  }
  const paths = Object.keys(inputs).sort();
  const first = new Set(reachedFrom(main));
  return {
    sources: new Map(paths.map((path) => [path, Deno.readTextFileSync(join(ROOT, path))])),
    first,
    late: new Map(
      paths.flatMap((path) => importsOf(path, "dynamic-import"))
        .map((start) => [start, reachedFrom(start).filter((path) => !first.has(path))]),
    ),
  };
}
