// Brief messages: toasts that everyone sees, and a live region for screen readers.
import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { useWindowEvent } from "./hooks.ts";

export type Toast = { text: string; look: "plain" | "gold" };

const TOAST_TIME = 2200;
const TOAST_TIME_PER_LETTER = 35;

const spoken = signal<{ id: number; text: string }[]>([]);
let count = 0;

/** Each announcement is a new node, so that the same words are spoken again. */
export function announce(text: string): void {
  spoken.value = [...spoken.peek().slice(-2), { id: ++count, text }];
}

/** A place for toasts. One takes no taps, and is announced too. A new one replaces the last. */
export class Toaster {
  readonly shown = signal<Toast | null>(null);
  #timer: ReturnType<typeof setTimeout> | undefined;

  readonly toast = (text: string, look: Toast["look"] = "plain"): void => {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.shown.value = null, TOAST_TIME + TOAST_TIME_PER_LETTER * text.length);
    this.shown.value = { text, look };
    announce(text);
  };
}

const page = new Toaster();
export const { toast } = page;

/** In a game a toast takes the place of the caption under the board, where it hides neither a tile nor the clock. */
function dock(toasts: HTMLElement): void {
  const caption = document.querySelector(".play > .caption, [data-toasts]");
  toasts.classList.toggle("docked", caption !== null);
  toasts.style.cssText = "";
  if (!caption || !toasts.firstChild) return;
  const { left, top, width } = caption.getBoundingClientRect();
  toasts.style.cssText = `left:${left}px;width:${width}px`;
  toasts.style.top = `${Math.min(top, innerHeight - toasts.offsetHeight)}px`;
}

export function Notices(): JSX.Element {
  const current = page.shown.value;
  const toasts = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => dock(toasts.current!), [current]);
  useWindowEvent("resize", () => dock(toasts.current!));
  return (
    <>
      <div class="toasts" aria-hidden="true" ref={toasts}>
        {current && <p key={current.text} class={`toast ${current.look}`}>{current.text}</p>}
      </div>
      <div class="unseen" aria-live="polite" aria-relevant="additions">
        {spoken.value.map(({ id, text }) => <p key={id}>{text}</p>)}
      </div>
    </>
  );
}
