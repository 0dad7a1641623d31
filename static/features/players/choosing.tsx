// Choosing a player: one tap where that is enough, and otherwise a dialog for the PIN or the host's approval.
import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { shownName } from "../../core/format.ts";
import type { LocalPlayer } from "../../core/storage/players.ts";
import { PlayerAvatar } from "../../ui/avatar.tsx";
import { Button } from "../../ui/button.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { toast } from "../../ui/notices.tsx";
import { become, localFor, type Proof, type Wanted } from "./becoming.ts";
import { PIN_LENGTH, PinField } from "./pin_field.tsx";
import { describeFailure, type PlayerFailure } from "./requests.ts";
import { t } from "../../core/language.ts";

const ASK_INTERVAL = 2000;
const ASKS_FOR_PIN = ["needs-pin", "wrong-pin", "pin-locked"];

/** `note` says why the host's approval is needed although the name alone would do. */
type Attempt = { wanted: Wanted; local: LocalPlayer; note?: string };
type Stop = { attempt: Attempt; failure: PlayerFailure; hasPin: boolean };

type Choosing = {
  choose(wanted: Wanted): void;
  /** Goes straight to the host's approval. */
  prove(wanted: Wanted, note: string): void;
  /** To be put on the page. */
  dialog: JSX.Element | null;
};

export function useChoosing(onChosen: () => void): Choosing {
  const [stop, setStop] = useState<Stop | null>(null);
  const current = useRef<Attempt | null>(null);
  useLayoutEffect(() => () => void (current.current = null), []);

  async function run(attempt: Attempt, proof: Proof): Promise<void> {
    const isWanted = (): boolean => current.current === attempt;
    const failure = await become(attempt.wanted, attempt.local, proof, isWanted);
    if (!isWanted()) return;
    const hasPin = failure !== null && ASKS_FOR_PIN.includes(failure.refused);
    if (failure && (hasPin || failure.refused === "needs-approval" || proof.pin || proof.ask)) {
      return setStop((before) => ({ attempt, failure, hasPin: hasPin || Boolean(before?.hasPin) }));
    }
    close();
    if (failure) toast(describeFailure(failure));
    else onChosen();
  }

  function close(): void {
    current.current = null;
    setStop(null);
  }

  // A phone's old connection takes a few seconds to be found dead, and after that its name alone is enough.
  useLayoutEffect(() => {
    const isAsking = stop?.failure.refused === "awaits-approval";
    if (!stop || !(isAsking || (stop.failure.refused === "needs-approval" && !stop.attempt.note))) return;
    const timer = setTimeout(() => run(stop.attempt, { ask: isAsking }), ASK_INTERVAL);
    return () => clearTimeout(timer);
  }, [stop]);

  return {
    choose(wanted) {
      if (!current.current) run(current.current = { wanted, local: localFor(wanted) }, {});
    },
    prove(wanted, note) {
      const attempt = current.current = { wanted, local: localFor(wanted), note };
      setStop({ attempt, failure: { refused: "needs-approval" }, hasPin: false });
    },
    // Each proof is an attempt of its own, so that a late answer to the one before can't undo it.
    dialog: stop && (
      <ProofDialog
        stop={stop}
        onProof={(proof) => run(current.current = { ...stop.attempt }, proof)}
        onClose={close}
      />
    ),
  };
}

type Props = { stop: Stop; onProof(proof: Proof): void; onClose(): void };

function ProofDialog({ stop, onProof, onClose }: Props): JSX.Element {
  const { attempt: { wanted, note }, failure, hasPin } = stop;
  const [digits, setDigits] = useState("");
  useLayoutEffect(() => setDigits(""), [stop]);
  const code = "code" in failure ? failure.code : undefined;
  const isProblem = !["needs-pin", "needs-approval", "awaits-approval"].includes(failure.refused);

  function type(typed: string): void {
    setDigits(typed);
    if (typed.length === PIN_LENGTH && typed !== digits) onProof({ pin: typed });
  }

  return (
    <Dialog title={shownName(wanted.name)} onClose={onClose}>
      <div class="proof stack">
        <PlayerAvatar avatar={wanted.avatar} />
        <p class={isProblem ? "problem" : undefined} role="alert">
          {failure.refused === "needs-approval" && note || describeFailure(failure)}
        </p>
        {code !== undefined ? <p class="approval-code">{code}</p> : (
          <>
            {hasPin && <PinField label={t.pinLabel} value={digits} onInput={type} />}
            <Button look={hasPin ? "quiet" : "primary"} onClick={() => onProof({ ask: true })}>
              {hasPin ? t.forgotPin : t.askTheHost}
            </Button>
          </>
        )}
      </div>
    </Dialog>
  );
}
