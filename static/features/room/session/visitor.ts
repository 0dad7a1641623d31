// Who this tab is in a room: a player, a watcher or a big screen, with the token and the name that go with that.
import type { Hello } from "../../../../game/room/messages.ts";
import { newSecret, tabTokens } from "../../../core/storage/identity.ts";
import { isGuest, me as localPlayer } from "../../../core/storage/players.ts";
import { friendlyName, ownName } from "../../players/own_name.ts";

export class Visitor {
  /** A seat stays with the player who took it, whoever is chosen meanwhile. */
  readonly #ownToken = localPlayer().token;

  constructor(public as: Hello["as"]) {}

  get token(): string {
    if (this.as === "screen" && !tabTokens.value.screen) tabTokens.change({ screen: newSecret() });
    return tabTokens.value[this.as === "screen" ? "screen" : "player"] ?? this.#ownToken;
  }

  /** From now on this tab is another person than the browser's other tabs. */
  becomeAnother(): void {
    tabTokens.change({ player: newSecret() });
    this.as = "player";
  }

  /** The part of a hello that says who is coming in. */
  introduce(): Pick<Hello, "token" | "as" | "name" | "avatar" | "unnamed"> {
    const player = localPlayer();
    const another = tabTokens.value.player;
    return {
      token: this.token,
      as: this.as,
      name: another ? friendlyName(another) : ownName(),
      unnamed: Boolean(another) || isGuest(player) || undefined,
      avatar: player.token === this.token ? player.avatar : undefined,
    };
  }
}
