// Makes a box's contents smaller until they fit, since nobody scrolls a TV and names may be long.
import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

const SCALES = [1, 0.92, 0.84, 0.76, 0.68, 0.6, 0.5];

/** Sets `--fit` on a positioned box, whose font size goes by it, to the largest scale at which its last child is whole. */
export function useShrinking<Box extends HTMLElement>(): RefObject<Box> {
  const ref = useRef<Box>(null);
  useLayoutEffect(() => {
    const box = ref.current!;
    function shrink(): void {
      const last = box.lastElementChild as HTMLElement;
      for (const scale of SCALES) {
        box.style.setProperty("--fit", String(scale));
        // Offsets are not moved by an animation, and are rounded to a pixel.
        if (last.offsetTop + last.offsetHeight <= box.clientHeight + 1) return;
      }
    }
    shrink();
    addEventListener("resize", shrink);
    return () => removeEventListener("resize", shrink);
  });
  return ref;
}
