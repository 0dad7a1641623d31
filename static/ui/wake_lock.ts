// Keeps a screen that nobody touches from going dark. Browsers offer that only on localhost and over HTTPS.
import { useLayoutEffect } from "preact/hooks";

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
