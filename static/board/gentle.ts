// Which boards are drawn for a small child or for large print.
import { readTerms, type StoredTerms } from "../../game/core/terms.ts";
import { me } from "../core/storage/players.ts";

/** In a room the deal says so. Alone, a marked player has everyone's board, and only its look changes. */
export function isGentleHere({ terms }: { terms: StoredTerms }): boolean {
  const { gentle = false, players } = readTerms(terms);
  return gentle || (players === "alone" && me().needs !== undefined);
}
