// Gives boards their pointer events while a palm holds them back. Once a browser has taken a touch for a scroll, as
// when a palm slides in the lobby, it sends only touch events until every finger has left the glass.

/** Keeps these pointers' ids apart from the browser's own. */
const FIRST_ID = 1 << 20;

/** Returns the function that stops it. */
export function restoreLostPointers(): () => void {
  /** What has had a `pointerdown` of the browser's own, and is about to get its `touchstart`. */
  const pressed = new WeakSet<EventTarget>();
  const restored = new Set<number>();
  let hasScrolled = false;

  function send(type: string, { identifier, target, clientX, clientY }: Touch): void {
    const pointer = { pointerId: FIRST_ID + identifier, pointerType: "touch", clientX, clientY };
    target.dispatchEvent(new PointerEvent(type, { ...pointer, bubbles: true }));
  }

  /** Fingers that land together get a `touchstart` for each of their targets, and each lists them all. */
  function begin({ target, changedTouches }: TouchEvent): void {
    if (pressed.delete(target!) || !hasScrolled || !(target as Element).closest("[role=grid]")) return;
    for (const touch of Array.from(changedTouches).filter((touch) => touch.target === target)) {
      restored.add(touch.identifier);
      send("pointerdown", touch);
    }
  }

  function follow({ type, changedTouches, touches }: TouchEvent): void {
    for (const touch of Array.from(changedTouches).filter(({ identifier }) => restored.has(identifier))) {
      // During a scroll few moves are reported, so a quick swipe may show only in where it ends.
      send(type === "touchcancel" ? "pointercancel" : "pointermove", touch);
      if (type === "touchend") send("pointerup", touch);
      if (type !== "touchmove") restored.delete(touch.identifier);
    }
    hasScrolled &&= touches.length > 0;
  }

  const listeners = Object.entries({
    pointerdown: ({ target, isTrusted, pointerType }: PointerEvent) =>
      isTrusted && pointerType === "touch" && pressed.add(target!),
    pointercancel: () => hasScrolled = true,
    touchstart: begin,
    touchmove: follow,
    touchend: follow,
    touchcancel: follow,
  }) as [string, EventListener][];
  const options = { capture: true, passive: true };
  for (const [type, listener] of listeners) addEventListener(type, listener, options);
  return () => listeners.forEach(([type, listener]) => removeEventListener(type, listener, options));
}
