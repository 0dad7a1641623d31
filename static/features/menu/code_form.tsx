// Joins a room by its four-digit code.
import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { go } from "../../core/navigation/history.ts";
import { askAsPlayer } from "../../core/net/api.ts";
import { Button } from "../../ui/button.tsx";
import { DigitsInput } from "../../ui/digits_input.tsx";
import { useIsShown } from "../../ui/hooks.ts";
import { t } from "../../core/language.ts";

const CODE_LENGTH = 4;
/** The fourth digit joins by itself. */
export function CodeForm(): JSX.Element {
  const [code, setCode] = useState("");
  const [problem, setProblem] = useState("");
  /** The code that the host is being asked for. Typing another, or leaving the screen, drops its answer. */
  const asked = useRef("");
  const isShown = useIsShown();

  async function join(digits: string): Promise<void> {
    if (digits.length < CODE_LENGTH) return setProblem(t.codeHasFourDigits);
    if (asked.current === digits) return;
    asked.current = digits;
    const answer = await askAsPlayer<{ id: string }>("GET", `codes/${digits}`);
    if (asked.current !== digits || !isShown()) return;
    if (!("refused" in answer)) return go({ to: "room", id: answer.id });
    asked.current = "";
    setProblem(answer.refused === "too-many-requests" ? t.tooManyWrongCodes : t.refusals[answer.refused]);
  }

  return (
    <>
      <form class="text-form code-form" onSubmit={(event) => (event.preventDefault(), join(code))}>
        <DigitsInput
          label={t.roomCode}
          placeholder={t.enterCode}
          most={CODE_LENGTH}
          value={code}
          onInput={(digits) => {
            setCode(digits);
            setProblem("");
            if (digits.length === CODE_LENGTH) join(digits);
          }}
        />
        <Button submit>{t.join}</Button>
      </form>
      {problem && <p class="problem" role="alert">{problem}</p>}
    </>
  );
}
