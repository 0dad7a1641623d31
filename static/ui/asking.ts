// The hooks of a screen that waits for the host: an answer that can be asked for again, and one task at a time.
import { useRef, useState } from "preact/hooks";
import { useLoaded } from "./hooks.ts";

/**
 * Like `useLoaded`, with the function that asks again. Meanwhile a good answer stays, but a refusal gives way to
 * undefined, so that Try again is seen to do something.
 */
export function useAnswer<T extends object>(
  ask: () => Promise<T>,
  inputs: unknown[] = [],
): [T | undefined, () => void] {
  const [turn, setTurn] = useState(0);
  const latest = useLoaded(async () => ({ turn, answer: await ask() }), [...inputs, turn]);
  const isRetrying = latest && latest.turn !== turn && "refused" in latest.answer;
  return [isRetrying ? undefined : latest?.answer, () => setTurn((turn) => turn + 1)];
}

/** Whether a task is under way, and the function that starts one. It ignores a second, as from a double tap. */
export function useTask(): [isBusy: boolean, run: (task: () => Promise<void>) => void] {
  const [isBusy, setBusy] = useState(false);
  // The state lags until the next drawing, which two taps may both precede.
  const isRunning = useRef(false);
  function run(task: () => Promise<void>): void {
    if (isRunning.current) return;
    setBusy(isRunning.current = true);
    task().finally(() => setBusy(isRunning.current = false));
  }
  return [isBusy, run];
}
