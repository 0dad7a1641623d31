// Moves the focus between the controls of whatever screen or dialog is showing, by where they lie.
import { type Box, closestTo, nextInWay } from "./nearest.ts";
import type { Way } from "./presses.ts";

/** The cells of a board are left out, since a board is steered by itself. */
const CONTROLS = "button, a[href], input, select, textarea, summary, [data-index][role=gridcell]";
const OUT_OF_USE = ":disabled, [inert] *, .unseen, details:not([open]) > :not(summary), " +
  "details:not([open]) > :not(summary) *";
/** The first that is there gets the focus on a new screen. */
const FIRST_CHOICES = [
  "[aria-current]",
  ".primary",
  ".jade",
  ":checked",
  ":not(.icon-button, [type=text])",
  "*",
];
/** The share of its height by which a press scrolls a text. */
const SCROLL_STEP = 0.4;
/** Milliseconds for which the ring waits for a disabled control. */
const LONGEST_WAIT = 1500;

/** Where the focus last was, so that it stays there when its control goes. */
let last: { scope: Element; phase?: string; control: HTMLElement; box: Box } | undefined;
let lostAt: number | undefined;

const boxOf = (element: Element): Box => element.getBoundingClientRect();

export function openDialog(): HTMLDialogElement | undefined {
  const open = [...document.querySelectorAll<HTMLDialogElement>("dialog[open]")];
  return open.find((dialog) => dialog === document.activeElement?.closest("dialog")) ?? open.pop();
}

function scope(): HTMLElement {
  return openDialog() ?? document.body;
}

function isUsable(element: Element): boolean {
  const { left, right } = boxOf(element);
  return right - left > 1 && !element.matches(OUT_OF_USE) &&
    getComputedStyle(element).visibility === "visible";
}

export function controls(): HTMLElement[] {
  return [...scope().querySelectorAll<HTMLElement>(CONTROLS)].filter(isUsable);
}

export function focusedControl(): HTMLElement | null {
  const active = document.activeElement as HTMLElement | null;
  return active?.matches(CONTROLS) && scope().contains(active) && isUsable(active) ? active : null;
}

function phase(): string | undefined {
  return document.querySelector("main")?.dataset.phase;
}

export function focusOn(control: HTMLElement): void {
  lostAt = undefined;
  control.focus({ preventScroll: true });
  control.scrollIntoView({ block: "nearest", inline: "nearest" });
  last = {
    scope: control.closest("dialog, main") ?? document.body,
    phase: phase(),
    control,
    box: boxOf(control),
  };
}

/** Gives the focus to a control, if none has it. With `mayWait`, not while the right one is briefly disabled. */
export function settleFocus(mayWait: boolean): void {
  if (focusedControl()) return void (lostAt = undefined);
  const all = controls();
  const screen = openDialog() ?? document.querySelector("main");
  const former = last?.scope === screen && last.phase === phase() ? last : undefined;
  const awaited = former?.control ?? scope().querySelector(".primary");
  lostAt ??= performance.now();
  if (mayWait && awaited?.matches(":disabled") && performance.now() - lostAt < LONGEST_WAIT) return;
  const control = former
    ? all.find((each) => each === former.control) ?? closestTo(former.box, all, boxOf)
    : FIRST_CHOICES.map((choice) => all.find((each) => each.matches(choice))).find(Boolean);
  if (control) focusOn(control);
}

function scrolls(element: Element): boolean {
  return element.scrollHeight > element.clientHeight + 1 &&
    /auto|scroll/.test(getComputedStyle(element).overflowY);
}

function scrollerOf({ parentElement: parent }: Element): Element | null {
  return !parent || scrolls(parent) ? parent : scrollerOf(parent);
}

function canScroll({ scrollTop, scrollHeight, clientHeight }: Element, way: Way): boolean {
  return way === "up" ? scrollTop >= 1 : way === "down" && scrollTop + clientHeight < scrollHeight - 1;
}

function scroll(scroller: Element, way: Way): void {
  scroller.scrollTop += (way === "up" ? -1 : 1) * SCROLL_STEP * scroller.clientHeight;
}

/** Whether a control shows in its scroller, or would after so many steps of scrolling. */
function isInSight(control: Element, steps = 0): boolean {
  const scroller = scrollerOf(control);
  if (!scroller) return true;
  const [box, frame, reach] = [boxOf(control), boxOf(scroller), steps * SCROLL_STEP * scroller.clientHeight];
  return box.bottom > frame.top - reach && box.top < frame.bottom + reach;
}

/** A list is gone through to its end before the focus leaves it, and a text on the way is scrolled, to be read. */
export function moveFocus(from: HTMLElement, way: Way): void {
  const others = controls().filter((control) => control !== from);
  const own = scrollerOf(from);
  const isUpright = way === "up" || way === "down";
  if (own && isUpright) {
    const next = nextInWay(boxOf(from), way, others.filter((control) => own.contains(control)), boxOf);
    if (next && (isInSight(next, 1) || !canScroll(own, way))) return focusOn(next);
    if (canScroll(own, way)) return scroll(own, way);
  }
  const inSight = others.filter((control) => isInSight(control));
  const texts = [...scope().querySelectorAll("*")].filter((element) =>
    canScroll(element, way) && scrolls(element) && !element.contains(from) &&
    !inSight.some((control) => element.contains(control))
  );
  const next = nextInWay<Element>(boxOf(from), way, [...inSight, ...texts], boxOf) ?? texts[0];
  if (texts.includes(next)) scroll(next, way);
  else if (next) focusOn(next as HTMLElement);
}
