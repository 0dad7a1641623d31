// The tour of the screens for playing together and hosting.
import { tourTests } from "./checks.ts";
import { TOGETHER } from "./mod.ts";

tourTests("the screens for playing together and hosting fit and are accessible", TOGETHER);
