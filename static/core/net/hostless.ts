// Whether the page does without a host for now, so that decks and photos stay in the browser.
import { IS_COPY } from "../built_in.ts";

/** The ids of the rooms that the page runs itself. */
export const roomsInPage = new Set<string>();

export function isHostless(): boolean {
  return IS_COPY || roomsInPage.size > 0;
}
