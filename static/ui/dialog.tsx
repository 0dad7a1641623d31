// Modal dialogs. The browser's `<dialog>` traps the focus, closes on Escape and gives the focus back.
// Back closes one too.
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { guardLeaving } from "../core/navigation/history.ts";
import { t } from "../core/language.ts";
import { Button, IconButton } from "./button.tsx";

type Props = { title: string; onClose(): void; children: ComponentChildren };

export function Dialog({ title, onClose, children }: Props): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  // A palm that comes to rest beside the dialog is no click, and a selection that is dragged out began inside.
  const isPressedBeside = useRef(false);
  useLayoutEffect(() => {
    const element = dialog.current!;
    element.showModal();
    element.querySelector<HTMLInputElement>("input[type=text]")?.select();
    element.querySelector<HTMLInputElement>("input[type=text]")?.focus();
    const stopGuarding = guardLeaving(() => element.close(), "return");
    return () => {
      stopGuarding();
      element.close();
    };
  }, []);
  return (
    <dialog
      ref={dialog}
      aria-label={title}
      onClose={({ currentTarget }) => currentTarget.isConnected && onClose()}
      onPointerDown={({ target }) => isPressedBeside.current = target === dialog.current}
      onClick={({ target }) => target === dialog.current && isPressedBeside.current && onClose()}
    >
      <div class="dialog-head">
        <h2>{title}</h2>
        <IconButton icon="close" label={t.close} onClick={onClose} />
      </div>
      <div class="dialog-body stack" tabIndex={0} role="group" aria-label={title}>{children}</div>
    </dialog>
  );
}

type ConfirmProps = { title: string; text: string; action: string; onConfirm(): void; onClose(): void };

export function Confirm({ title, text, action, onConfirm, onClose }: ConfirmProps): JSX.Element {
  return (
    <Dialog title={title} onClose={onClose}>
      <p>{text}</p>
      <div class="actions">
        <Button onClick={onClose}>{t.cancel}</Button>
        <Button look="primary" onClick={onConfirm}>{action}</Button>
      </div>
    </Dialog>
  );
}
