// A one-line form that is safe with a Chinese input method, and the form for a name.
import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { readName } from "../../game/core/text.ts";
import { t } from "../core/language.ts";
import { Button } from "./button.tsx";

/** What browsers report as the key code while an input method has the keyboard. */
const IME_KEY_CODE = 229;

/** The Enter that confirms pinyin must not send. */
export function holdWhileComposing(event: KeyboardEvent): void {
  if (event.key === "Enter" && (event.isComposing || event.keyCode === IME_KEY_CODE)) event.preventDefault();
}

type Props = {
  label: string;
  placeholder?: string;
  value: string;
  disabled?: boolean;
  onInput(value: string): void;
  onSubmit(): void;
  children: ComponentChildren;
};

export function TextForm(
  { label, placeholder, value, disabled, onInput, onSubmit, children }: Props,
): JSX.Element {
  return (
    <form
      class="text-form"
      onSubmit={(event) => {
        event.preventDefault();
        onSubmit();
      }}
    >
      <input
        type="text"
        aria-label={label}
        placeholder={placeholder ?? label}
        autoComplete="off"
        enterKeyHint="send"
        value={value}
        disabled={disabled}
        onInput={({ currentTarget }) => onInput(currentTarget.value)}
        onKeyDown={holdWhileComposing}
      />
      {children}
    </form>
  );
}

type NameProps = { name: string; action: string; onName(name: string): void };

export function NameForm({ name, action, onName }: NameProps): JSX.Element {
  const [text, setText] = useState(name);
  const [problem, setProblem] = useState("");
  function submit(): void {
    const read = readName(text);
    setProblem("refused" in read ? t.refusals[read.refused] : "");
    if (!("refused" in read)) onName(read.text);
  }
  return (
    <>
      <TextForm label={t.nickname} value={text} onInput={setText} onSubmit={submit}>
        <Button look="primary" submit>{action}</Button>
      </TextForm>
      {problem && <p class="problem" role="alert">{problem}</p>}
    </>
  );
}
