// The tour of the screens for playing alone.
import { tourTests } from "./checks.ts";
import { ALONE } from "./mod.ts";

tourTests("the screens for playing alone fit and are accessible", ALONE);
