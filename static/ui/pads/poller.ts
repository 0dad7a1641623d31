// The page's one reader of gamepads. It runs only while one is connected, and offers each press to those who listen.
import { signal } from "@preact/signals";
import { type Control, type Held, readPresses } from "./presses.ts";

const POLL_INTERVAL = 16;

/** `index` is the browser's slot for the pad, and `model` is the same for all pads of one make. */
export type Pad = { index: number; model: string };
/** A browser shows a pad only once something on it is pressed, and that press `wakes` it. */
export type Press = { pad: Pad; control: Control; wakes: boolean };
/** Returns whether it has taken the press. */
export type Listener = (press: Press) => boolean;

export const connectedPads = signal<Pad[]>([]);

const held = new WeakMap<Pad, Held>();
/** The latest is asked first. */
let listeners: Listener[] = [];
let timer: ReturnType<typeof setTimeout> | undefined;

/** Returns the function that stops it. */
export function listenToPads(listener: Listener): () => void {
  listeners = [listener, ...listeners];
  // Not every browser announces a pad that was there before the page.
  if (timer === undefined) lookForPads();
  return () => void (listeners = listeners.filter((other) => other !== listener));
}

export function lookForPads(): void {
  clearTimeout(timer);
  timer = setTimeout(poll);
}

export function isSamePad(a: Pad, b: Pad): boolean {
  return a.index === b.index && a.model === b.model;
}

/** Null where the browser withholds gamepads, as some do from a page on plain HTTP. */
export function readPads(): (Gamepad | null)[] | null {
  try {
    return [...navigator.getGamepads()];
  } catch {
    return null;
  }
}

function poll(): void {
  const before = connectedPads.peek();
  const presses: Press[] = [];
  const pads = (readPads() ?? []).flatMap((state, index) => {
    if (!state || state.connected === false) return [];
    const found = { index, model: state.id ?? "" };
    const pad = before.find((known) => isSamePad(known, found)) ?? found;
    const wakes = pad === found;
    if (wakes) held.set(pad, new Map());
    for (const control of readPresses(held.get(pad)!, state, performance.now())) {
      presses.push({ pad, control, wakes });
    }
    return [pad];
  });
  timer = pads.length > 0 ? setTimeout(poll, POLL_INTERVAL) : undefined;
  if (pads.length !== before.length || pads.some((pad) => !before.includes(pad))) connectedPads.value = pads;
  for (const press of presses) {
    document.documentElement.classList.add("keys", "pads");
    dispatchEvent(new Event("padpress"));
    listeners.some((listener) => listener(press));
  }
}
