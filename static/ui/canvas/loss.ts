// Tells when the browser has wiped the page's canvases, as it does when it loses its GPU process.
import { signal } from "@preact/signals";

const losses = signal(0);
let timer: ReturnType<typeof setTimeout> | undefined;

/** Changes whenever every canvas must be painted anew. A component that paints in an effect depends on it. */
export function canvasLosses(): number {
  return losses.value;
}

/** Calls `listener` after each loss, those that were registered earlier first. Returns a way to stop. */
export function onCanvasLoss(listener: () => void): () => void {
  addEventListener("canvasloss", listener);
  return () => removeEventListener("canvasloss", listener);
}

/** Each canvas comes back in its own time, so any that is drawn on for long must be watched. */
export function watchForLoss(canvas: HTMLCanvasElement): void {
  canvas.addEventListener("contextrestored", () => {
    clearTimeout(timer);
    timer = setTimeout(report);
  });
}

function report(): void {
  dispatchEvent(new Event("canvasloss"));
  losses.value++;
}

// A phone may throw canvases away while the page is hidden, and older browsers have no event for that.
addEventListener("visibilitychange", () => document.hidden || report());
