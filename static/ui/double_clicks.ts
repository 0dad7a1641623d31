// Makes a double click on a button one press. Once that button has gone or done its job, the second click would
// press whatever has taken its place.

export function guardDoubleClicks(): void {
  /** The button of the latest single click, or of the first of several. */
  let clicked: HTMLButtonElement | null = null;
  addEventListener("click", (event) => {
    const target = event.target as Element;
    if (event.detail <= 1) return void (clicked = target.closest("button"));
    const isSpent = clicked && (!clicked.isConnected || clicked.disabled);
    if (!isSpent || !target.closest("button, a, label")) return;
    event.preventDefault();
    event.stopPropagation();
  }, true);
}
