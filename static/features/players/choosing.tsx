// Choosing a player, which takes a tap, their PIN or an approval, and proving that one is the current player.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { t } from "../../core/language.ts";
import { isProved, type LocalPlayer, me } from "../../core/storage/players.ts";
import { admit, type Proof, type Wanted } from "./becoming.ts";
import { isGuestWithThings, lookOnHost, playAs } from "./guest.ts";
import { GuestQuestion } from "./guest_question.tsx";
import { ownName } from "./own_name.ts";
import { type Attempt, useAttempts } from "./proof_dialog.tsx";
import type { PlayerFailure } from "./requests.ts";

type Choosing = {
  choose(wanted: Wanted): void;
  /** To be put on the page. */
  dialog: JSX.Element | null;
};

/**
 * `onChosen` is called once the tab is that player. A guest who has something is first asked whether it is theirs.
 * `hasResult`: the choice also gives the player a result.
 */
export function useChoosing(onChosen: (player: LocalPlayer) => void, { hasResult = false } = {}): Choosing {
  const { start, dialog } = useAttempts();
  const [admitted, setAdmitted] = useState<LocalPlayer | null>(null);

  function onDone(player: LocalPlayer): void {
    if (player.slot !== me().slot && isGuestWithThings(me())) setAdmitted(player);
    else play(player, false);
  }

  function play({ slot }: LocalPlayer, isGuestTheirs: boolean): void {
    setAdmitted(null);
    playAs(slot, isGuestTheirs);
    if (me().slot === slot) onChosen(me());
  }

  return {
    choose: (wanted) => start({ who: wanted, send: (proof) => admitFromGuest(wanted, proof), onDone }),
    dialog: admitted
      ? (
        <GuestQuestion
          guest={me()}
          player={admitted}
          hasResult={hasResult}
          onAnswer={(isTheirs) => play(admitted, isTheirs)}
          onClose={() => setAdmitted(null)}
        />
      )
      : dialog,
  };
}

async function admitFromGuest(wanted: Wanted, proof: Proof): Promise<LocalPlayer | PlayerFailure> {
  const outcome = await admit(wanted, proof);
  if (!("refused" in outcome)) await lookOnHost(me());
  return outcome;
}

type Proving = {
  /** `onProved` follows at once if this device is proved already. `note` says what the proof is for. */
  prove(onProved?: () => void, note?: string): void;
  /** Asks for approval straight away, for a screen that has said why. */
  askHost(): void;
  /** To be put on the page. */
  dialog: JSX.Element | null;
};

/** Gets a device that only tapped the current player's name proved, by their PIN or an approval. */
export function useProof(): Proving {
  const { start, dialog } = useAttempts();
  const attempt = (onDone: () => void, note: string): Attempt => {
    const who = { ...me(), name: ownName() };
    return { who, note, send: (proof) => admit(who, proof), onDone: () => onDone() };
  };
  return {
    prove(onProved = () => {}, note = t.whyProof) {
      if (isProved(me())) onProved();
      else start(attempt(onProved, note), me().hasPin ? "needs-pin" : "needs-approval");
    },
    askHost: () => start(attempt(() => {}, t.whyProof), { ask: true }),
    dialog,
  };
}
