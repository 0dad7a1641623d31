// All the journey's stages. The page fetches them on demand.
import { falls } from "./chapters/falls.ts";
import { fireworks } from "./chapters/fireworks.ts";
import { garden } from "./chapters/garden.ts";
import { grove } from "./chapters/grove.ts";
import { harbour } from "./chapters/harbour.ts";
import { lanterns } from "./chapters/lanterns.ts";
import { palace } from "./chapters/palace.ts";
import { peak } from "./chapters/peak.ts";
import { type Chapter, CHAPTERS } from "./progress.ts";
import type { Stage } from "./stage.ts";

const BY_CHAPTER: Record<Chapter, Stage[]> = {
  grove,
  falls,
  garden,
  harbour,
  peak,
  lanterns,
  fireworks,
  palace,
};

/** Stage 1 is the first entry. Stars are stored by number, so a stage keeps its place for good. */
export const STAGES: readonly Stage[] = CHAPTERS.flatMap((chapter) => BY_CHAPTER[chapter]);
