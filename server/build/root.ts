// The project's folder, from which the build reads.
import { join, relative } from "node:path";

export const ROOT = join(import.meta.dirname!, "..", "..");

/** A file's path from there, with forward slashes on every system. */
export function fromRoot(path: string): string {
  return relative(ROOT, path).replaceAll("\\", "/");
}
