// The hooks that tie components to resources, time and the window.
import { useLayoutEffect, useRef, useState } from "preact/hooks";

/**
 * Something that is opened once the component has been drawn, never while it is, and closed when it goes or
 * `key` changes. Null until then, which is before the browser paints.
 */
export function useResource<T extends { dispose(): void }>(open: () => T, key?: unknown): T | null {
  const [opened, setOpened] = useState<{ resource: T; key: unknown }>();
  useLayoutEffect(() => {
    const resource = open();
    setOpened({ resource, key });
    return () => resource.dispose();
  }, [key]);
  return opened && opened.key === key ? opened.resource : null;
}

/** A clock's reading. `changesIn` says when what is shown of that reading will be out of date, if ever. */
export function useClock(read: () => number, changesIn: (now: number) => number | null): number {
  const [, setWokenAt] = useState<{ time: number }>();
  const now = read();
  useLayoutEffect(() => {
    const delay = changesIn(now);
    if (delay === null) return;
    const timer = setTimeout(() => setWokenAt({ time: read() }), Math.max(delay, 1));
    return () => clearTimeout(timer);
  });
  return now;
}

/** Whether that clock has yet to reach `end`. */
export function useIsBefore(read: () => number, end = -Infinity): boolean {
  return useClock(read, (now) => now < end ? end - now : null) < end;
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

/** Like `useLoaded`, but loads again an interval after each answer, however long that took. */
export function usePolled<T>(
  load: () => Promise<T>,
  interval: number,
  inputs: unknown[] = [],
): T | undefined {
  const [answer, setAnswer] = useState<{ value: T }>();
  useLayoutEffect(() => {
    let wanted = true;
    async function poll(): Promise<void> {
      if (!wanted) return;
      const value = await load();
      if (wanted) setAnswer({ value });
      setTimeout(poll, interval);
    }
    poll();
    return () => void (wanted = false);
  }, inputs);
  return answer?.value;
}

/** Returns the way to ask, after a wait, whether the component is still on the page. */
export function useIsShown(): () => boolean {
  const isShown = useRef(true);
  useLayoutEffect(() => () => void (isShown.current = false), []);
  return () => isShown.current;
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

/** Keeps a screen that nobody touches from going dark. Browsers offer that only on localhost and over HTTPS. */
export function useWakeLock(): void {
  useLayoutEffect(() => {
    let lock: Promise<WakeLockSentinel | null> | undefined;
    // A browser lets go of the lock whenever the page is hidden, and may refuse it to save the battery.
    function request(): void {
      if (!document.hidden) lock = navigator.wakeLock?.request("screen").catch(() => null);
    }
    request();
    document.addEventListener("visibilitychange", request);
    return () => {
      document.removeEventListener("visibilitychange", request);
      lock?.then((held) => held?.release());
    };
  }, []);
}
