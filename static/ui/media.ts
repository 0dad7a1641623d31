// What the screen is like.
import { signal } from "@preact/signals";
import { BREAKPOINTS } from "./breakpoints.ts";

/** A component that calls the returned function follows its changes. */
function follow(query: string): () => boolean {
  const media = matchMedia(query);
  const matches = signal(media.matches);
  media.addEventListener("change", () => matches.value = media.matches);
  // A resize can be reported before the query's change, so the answer comes from the query itself.
  return () => (matches.value, media.matches);
}

/** A phone, either way up. */
export const isCompact = follow(BREAKPOINTS.compact);
export const hasTwoColumns = follow(`${BREAKPOINTS.roomy} and ${BREAKPOINTS.wide}`);
export const isPortrait = follow("(orientation: portrait)");
export const prefersDark = follow("(prefers-color-scheme: dark)");
