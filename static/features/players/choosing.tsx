// Choosing a player, which takes a tap, their PIN or an approval, and proving that one is the current player.
import type { JSX } from "preact";
import { t } from "../../core/language.ts";
import { syncPlayers } from "../../core/net/player_sync.ts";
import { isProved, type LocalPlayer, me, switchTo } from "../../core/storage/players.ts";
import { admit, type Wanted } from "./becoming.ts";
import { ownName } from "./own_name.ts";
import { useAttempts } from "./proof_dialog.tsx";

type Choosing = {
  choose(wanted: Wanted): void;
  /** To be put on the page. */
  dialog: JSX.Element | null;
};

/** `onChosen` is called once the tab is that player. */
export function useChoosing(onChosen: (player: LocalPlayer) => void): Choosing {
  const { start, dialog } = useAttempts();

  function play(player: LocalPlayer): void {
    switchTo(player.slot);
    syncPlayers();
    onChosen(player);
  }

  return {
    choose: (wanted) => start({ who: wanted, send: (proof) => admit(wanted, proof), onDone: play }),
    dialog,
  };
}

type Proving = {
  /** `onProved` follows at once if this device is proved already. `note` says what the proof is for. */
  prove(onProved?: () => void, note?: string): void;
  /** To be put on the page. */
  dialog: JSX.Element | null;
};

/** Gets a device that only tapped the current player's name proved, by their PIN or an approval. */
export function useProof(): Proving {
  const { start, dialog } = useAttempts();
  return {
    prove(onProved = () => {}, note = t.whyProof) {
      if (isProved(me())) return onProved();
      const wanted = { ...me(), name: ownName() };
      start(
        { who: wanted, note, send: (proof) => admit(wanted, proof), onDone: () => onProved() },
        wanted.hasPin ? "needs-pin" : "needs-approval",
      );
    },
    dialog,
  };
}
