// Who this tab is in a room: a player, a watcher or a big screen, with the token and the name that go with that.
import type { Hello } from "../../../../game/room/messages.ts";
import { mixSeed } from "../../../../game/core/random.ts";
import { identity, newSecret, tabTokens } from "../../../core/storage/identity.ts";
import { isGuest, me as localPlayer } from "../../../core/storage/players.ts";
import { friendlyName, ownName } from "../../players/own_name.ts";

export class Visitor {
  /** A seat stays with the player who took it, whoever is chosen meanwhile. */
  readonly #ownToken = localPlayer().token;

  /** Whether the room has taken this tab in by its seat token, as a class does. */
  isBySeat = false;

  constructor(public as: Hello["as"]) {}

  /** The token that this tab has in the room. */
  tokenIn(room: string): string {
    return this.isBySeat ? seatToken(room) : this.#token;
  }

  get #token(): string {
    if (this.as === "screen" && !tabTokens.value.screen) tabTokens.change({ screen: newSecret() });
    return tabTokens.value[this.as === "screen" ? "screen" : "player"] ?? this.#ownToken;
  }

  /** From now on this tab is another person than the browser's other tabs. */
  becomeAnother(): void {
    tabTokens.change({ player: newSecret() });
    this.as = "player";
  }

  /** The part of a hello that says who is coming in. */
  introduce(
    room: string,
  ): Pick<Hello, "token" | "as" | "name" | "avatar" | "needs" | "unnamed" | "seat" | "voucher"> {
    const player = localPlayer();
    const another = tabTokens.value.player;
    return {
      token: this.#token,
      ...this.as === "screen" ? { voucher: this.#ownToken } : { seat: seatToken(room) },
      as: this.as,
      name: another ? friendlyName(another) : (isGuest(player) && player.seatName) || ownName(),
      unnamed: Boolean(another) || isGuest(player) || undefined,
      avatar: player.token === this.#token ? player.avatar : undefined,
      needs: player.token === this.#token ? player.needs : undefined,
    };
  }
}

/** The same after a reload, whoever plays on this device by then, and of no use in another room. */
export function seatToken(room: string): string {
  const parts = (tabTokens.value.player ?? identity.device).match(/.{8}/g)!;
  return parts.map((part) => mixSeed(part, room).toString(16).padStart(8, "0")).join("");
}
