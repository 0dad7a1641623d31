// The games that the player has finished, for their page.
import { HISTORY, type PlayedGame, withGame } from "../../../game/players/history.ts";
import { mixSeed } from "../../../game/core/random.ts";
import { PlayerStored } from "../../core/storage/player_stored.ts";
import { me } from "../../core/storage/players.ts";

export const gameHistory = new PlayerStored(HISTORY);

export function noteGame(
  game: Omit<PlayedGame, "by" | "at"> & { at?: number },
  { device, slot } = me(),
): void {
  // Other devices read the history, and must not learn the secret that spends this one's daily try.
  const by = mixSeed(device).toString(36);
  gameHistory.update((all) => withGame(all, { at: Date.now(), ...game, by }), slot);
}
