// Says whose a result is, and offers to choose another player for the next game.
import type { JSX } from "preact";
import { shownName } from "../../core/format.ts";
import { go } from "../../core/navigation/history.ts";
import { isGuest } from "../../core/storage/players.ts";
import { PlayerAvatar } from "../../ui/avatar.tsx";
import { Button } from "../../ui/button.tsx";
import type { Run } from "./run.ts";
import { t } from "../../core/language.ts";

export function WhoseResult({ run: { player, attempt } }: { run: Run }): JSX.Element | null {
  if (isGuest(player) || attempt === "demo") return null;
  return (
    <div class="whose-result">
      <PlayerAvatar avatar={player.avatar} />
      <b>
        <bdi>{shownName(player.name!)}</bdi>
      </b>
      <Button look="quiet" onClick={() => go({ to: "players" })}>{t.switchPlayer}</Button>
    </div>
  );
}
