// The frames that screens stand in.
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { goBack } from "../core/navigation/history.ts";
import { t } from "../core/language.ts";
import { Animal } from "./avatar.tsx";
import { Backdrop } from "./backdrop.tsx";
import { IconButton } from "./button.tsx";

export type Phase =
  | "menu"
  | "lobby"
  | "countdown"
  | "playing"
  | "paused"
  | "won"
  | "lost"
  | "drawn"
  | "watching"
  | "finished"
  | "standings"
  | "champion";

/** Moves the focus to an element when it appears, so that keyboards and screen readers start there. */
export function useFirstFocus<T extends HTMLElement>(): { current: T | null } {
  const element = useRef<T>(null);
  useLayoutEffect(() => {
    if (!document.activeElement?.matches("input[type=text]")) element.current?.focus({ preventScroll: true });
  }, []);
  return element;
}

type Props = {
  title: string;
  /** Stands beside the title. */
  beside?: ComponentChildren;
  wide?: boolean;
  footer?: ComponentChildren;
  children: ComponentChildren;
};

/** A menu page: a heading with Back, a body that scrolls, and the main action under the thumb. */
export function Page({ title, beside, wide, footer, children }: Props): JSX.Element {
  return (
    <main data-phase="menu" class={wide ? "page wide" : "page"}>
      <Backdrop />
      <div class="page-head">
        <IconButton icon="back" label={t.back} onClick={goBack} />
        <h1>{title}</h1>
        {beside}
      </div>
      <PageScroll label={title}>
        <div class="page-body stack">{children}</div>
      </PageScroll>
      {footer && <div class="page-foot actions">{footer}</div>}
    </main>
  );
}

/** The part of a page that scrolls, by keyboard too. */
export function PageScroll({ label, children }: { label: string; children: ComponentChildren }): JSX.Element {
  return (
    <div
      class="page-scroll"
      tabIndex={0}
      role="group"
      aria-label={label}
      ref={useFirstFocus<HTMLDivElement>()}
    >
      {children}
    </div>
  );
}

type MessageProps = {
  title: string;
  text?: string;
  /** It only stands in for a screen that is on its way, and so has no phase. */
  isWait?: boolean;
  children?: ComponentChildren;
};

/** A screen that says what has happened and offers the next step. */
export function Message({ title, text, isWait, children }: MessageProps): JSX.Element {
  return (
    <main data-phase={isWait ? undefined : "menu"} class="message">
      <Backdrop />
      <div class="card stack" key={title}>
        <Animal index={0} />
        <h1 tabIndex={-1} ref={useFirstFocus<HTMLHeadingElement>()}>{title}</h1>
        {text && <p>{text}</p>}
        {children}
      </div>
    </main>
  );
}
