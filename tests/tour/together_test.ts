// The other half of the tour.
import { siteTests } from "../browser/site.ts";
import { SHOWN_ADDRESSES } from "./stops.ts";
import { tourCases } from "./checks.ts";

siteTests("every other screen fits and is accessible", tourCases(0), { addresses: SHOWN_ADDRESSES });
