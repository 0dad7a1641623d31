// The project's folder, from which the build reads.
import { join } from "node:path";

export const ROOT = join(import.meta.dirname!, "..", "..");
