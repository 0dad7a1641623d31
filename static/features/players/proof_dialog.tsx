// A request that may need proof of who is asking: it is sent, and if need be a dialog gets the PIN or an approval.
import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { shownName } from "../../core/format.ts";
import { t } from "../../core/language.ts";
import { directory } from "../../core/net/directory.ts";
import { PIN_LENGTH } from "../../core/storage/pin_check.ts";
import type { LocalPlayer } from "../../core/storage/players.ts";
import { PlayerAvatar } from "../../ui/avatar.tsx";
import { Button } from "../../ui/button.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { toast } from "../../ui/notices.tsx";
import type { Proof } from "./becoming.ts";
import { PinField } from "./pin_field.tsx";
import { Approvals } from "./player_notices.tsx";
import { describeFailure, type PlayerFailure } from "./requests.ts";

const ASK_INTERVAL = 2000;
const ASKS_FOR_PIN = ["needs-pin", "wrong-pin", "pin-locked"];

/** `note` says why proof is needed, in place of the host's reason. */
export type Attempt = {
  who: { name: string; avatar: number; hasPin?: boolean };
  note?: string;
  send(proof: Proof): Promise<LocalPlayer | PlayerFailure>;
  onDone(player: LocalPlayer): void;
};
type Stop = { attempt: Attempt; failure: PlayerFailure; hasPin: boolean };

type Attempts = {
  /**
   * It is sent at once, with the proof if `first` is one. If `first` says what it needs, the dialog opens instead.
   * A second attempt, as from a double tap, is ignored.
   */
  start(attempt: Attempt, first?: Proof | "needs-pin" | "needs-approval"): void;
  /** To be put on the page. */
  dialog: JSX.Element | null;
};

export function useAttempts(): Attempts {
  const [stop, setStop] = useState<Stop | null>(null);
  const current = useRef<Attempt | null>(null);
  useLayoutEffect(() => () => void (current.current = null), []);

  async function run(attempt: Attempt, proof: Proof): Promise<void> {
    const outcome = await attempt.send(proof);
    if (current.current !== attempt) return;
    if (!("refused" in outcome)) {
      close();
      return attempt.onDone(outcome);
    }
    const hasPin = ASKS_FOR_PIN.includes(outcome.refused);
    if (hasPin || outcome.refused === "needs-approval" || proof.pin || proof.ask) {
      return setStop((before) => ({ attempt, failure: outcome, hasPin: hasPin || Boolean(before?.hasPin) }));
    }
    close();
    toast(outcome.refused === "no-host" && attempt.who.hasPin ? t.pinNeedsHost : describeFailure(outcome));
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
    start(attempt, first = {}) {
      if (current.current) return;
      current.current = attempt;
      if (typeof first === "object") run(attempt, first);
      else setStop({ attempt, failure: { refused: first }, hasPin: first === "needs-pin" });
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
  const { attempt: { who, note }, failure, hasPin } = stop;
  const [digits, setDigits] = useState("");
  useLayoutEffect(() => setDigits(""), [stop]);
  const code = "code" in failure ? failure.code : undefined;
  const isProblem = !["needs-pin", "needs-approval", "awaits-approval"].includes(failure.refused);

  function type(typed: string): void {
    setDigits(typed);
    if (typed.length === PIN_LENGTH && typed !== digits) onProof({ pin: typed });
  }

  return (
    <Dialog title={shownName(who.name)} onClose={onClose}>
      <div class="proof stack">
        <PlayerAvatar avatar={who.avatar} />
        <p class={isProblem ? "problem" : undefined} role="alert">
          {failure.refused.startsWith("needs-") && note || describeFailure(failure)}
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
      {/* This dialog covers the page's own notice, and closing it would end the request. */}
      {code !== undefined && directory.value.isHost && <Approvals waiting={1} />}
    </Dialog>
  );
}
