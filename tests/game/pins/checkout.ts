// Loads the code of a checkout of the first release, for the scripts that take its fixtures.
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";

/** The exports of these files together, from the checkout that the command line names. */
export async function importRelease(...paths) {
  if (Deno.args.length !== 1) {
    console.error("Give the path of a checkout of the first release (commit 344b894).");
    Deno.exit(2);
  }
  const modules = paths.map((path) => import(pathToFileURL(resolve(Deno.args[0], path)).href));
  return Object.assign({}, ...await Promise.all(modules));
}
