// The hooks that tie components to stores, resources, time and the window.
import { useLayoutEffect, useReducer, useRef, useState } from "preact/hooks";
import type { Store } from "../core/store.ts";

export function useRedraw(): () => void {
  return useReducer<number, void>((count) => count + 1, 0)[1];
}

/** Draws the component again whenever the source announces a change. */
export function useChanges(source: { subscribe(listener: () => void): () => void }): void {
  const redraw = useRedraw();
  useLayoutEffect(() => source.subscribe(() => redraw()), [source]);
}

export function useStore<T>(store: Store<T>): T {
  useChanges(store);
  return store.value;
}

/** Something that lives as long as the component. */
export function useResource<T extends { dispose(): void }>(create: () => T): T {
  const [resource] = useState(create);
  useLayoutEffect(() => () => resource.dispose(), []);
  return resource;
}

/** Draws the component again after this many milliseconds, unless something else does first. */
export function useRedrawIn(delay: number | null): void {
  const redraw = useRedraw();
  const timer = useRef<ReturnType<typeof setTimeout>>();
  clearTimeout(timer.current);
  if (delay !== null) timer.current = setTimeout(redraw, Math.max(delay, 1));
  useLayoutEffect(() => () => clearTimeout(timer.current), []);
}

/** The latest result of the work, undefined at first. One that comes after `inputs` have changed is dropped. */
export function useLoaded<T>(load: () => Promise<T>, inputs: unknown[]): T | undefined {
  const [loaded, setLoaded] = useState<{ value: T }>();
  useLayoutEffect(() => {
    let wanted = true;
    load().then((value) => wanted && setLoaded({ value }));
    return () => void (wanted = false);
  }, inputs);
  return loaded?.value;
}

/** Like `useLoaded`, but loads again at an interval. */
export function usePolled<T>(
  load: () => Promise<T>,
  interval: number,
  inputs: unknown[] = [],
): T | undefined {
  const now = Date.now();
  useRedrawIn(interval - now % interval);
  return useLoaded(load, [Math.floor(now / interval), ...inputs]);
}

/** Listens on the window, always with the latest handler. */
export function useWindowEvent<E extends Event>(type: string, handler: (event: E) => void): void {
  const latest = useRef(handler);
  latest.current = handler;
  useLayoutEffect(() => {
    const listener = (event: Event): void => latest.current(event as E);
    addEventListener(type, listener);
    return () => removeEventListener(type, listener);
  }, [type]);
}

export function useMedia(query: MediaQueryList): boolean {
  const redraw = useRedraw();
  useLayoutEffect(() => {
    const listener = (): void => redraw();
    query.addEventListener("change", listener);
    return () => query.removeEventListener("change", listener);
  }, []);
  return query.matches;
}

/** A phone, either way up. The styles use the same condition. */
const COMPACT = matchMedia("(max-width: 699px), (max-height: 499px)");

export function useCompact(): boolean {
  return useMedia(COMPACT);
}
