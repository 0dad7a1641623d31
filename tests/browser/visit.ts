// A device whose toasts are recorded, and whose long timers a test can hold back.

/** Runs in the page: it keeps every toast, and lets timers of a second or more be held back. */
function instrument() {
  globalThis.toasts = [];
  new MutationObserver(() => {
    const text = document.querySelector(".toast")?.textContent;
    if (text && text !== globalThis.toasts.at(-1)) globalThis.toasts.push(text);
  }).observe(document, { childList: true, subtree: true });

  const real = setTimeout;
  globalThis.setTimeout = (work, delay, ...rest) => {
    if (!(delay >= 1000)) return real(work, delay, ...rest);
    const timer = setInterval(() => {
      if (globalThis.timersHeld) return;
      clearInterval(timer);
      work(...rest);
    }, delay);
    return timer;
  };
}

/** A new device, on whose page the helpers here work. */
export function visit(site, hash, options) {
  return site.open(hash, { ...options, prepare: (page) => page.addInitScript(instrument) });
}

/** While they are held, the page neither gives up on a connection nor locks its board. */
export function holdTimers(page, held = true) {
  return page.evaluate((held) => void (globalThis.timersHeld = held), held);
}

export function toastsOf(page) {
  return page.evaluate(() => globalThis.toasts);
}

export function toasted(page, text) {
  return page.waitForFunction((text) => globalThis.toasts.includes(text), text);
}
