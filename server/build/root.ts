// The project's folder, from which the build reads.
import { readdirSync } from "node:fs";
import { join } from "node:path";

export const ROOT = join(import.meta.dirname!, "..", "..");

/** Everything under a folder, as sorted paths from it, with forward slashes on every system. */
export function pathsUnder(folder: string): string[] {
  return readdirSync(folder, { recursive: true, encoding: "utf8" })
    .map((path) => path.replaceAll("\\", "/"))
    .sort();
}
