// Where a class left off in a deck.
import { me } from "../../../core/storage/players.ts";
import { lastUnits } from "../../decks/units/left_off.ts";
import { listSeries } from "./requests.ts";

/** The units of its latest kept lesson with the deck, other than a practice; or else where this player left off. */
export async function unitsLeftOff(deck: string, group?: string | null): Promise<string[]> {
  let after: string | undefined;
  while (group) {
    const page = await listSeries(me().token, group, after);
    if ("refused" in page) break;
    const latest = page.series.find((each) => each.deck === deck && !each.isPractice);
    if (latest) return latest.units!;
    if (!page.next) break;
    after = page.next;
  }
  return lastUnits(deck);
}
