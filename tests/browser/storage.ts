// Writes and reads what a page keeps in its browser.

/** Fills an empty storage before the page starts. A string is stored as it is, anything else in the game's envelope. */
export function store(page, values) {
  const entries = Object.entries(values).map(([name, data]) => [
    `lianliankan.${name}`,
    typeof data === "string" ? data : JSON.stringify({ v: 1, data }),
  ]);
  return page.addInitScript((entries) => {
    if (localStorage.length === 0) entries.forEach(([key, text]) => localStorage.setItem(key, text));
  }, entries);
}

export function stored(page, name) {
  return page.evaluate((name) => JSON.parse(localStorage.getItem(`lianliankan.${name}`))?.data, name);
}

/** Stores values that already have their envelope, as a fixture's do. */
export async function storeAndReload(page, values) {
  await page.evaluate((values) => {
    for (const [name, value] of Object.entries(values)) {
      localStorage.setItem(`lianliankan.${name}`, JSON.stringify(value));
    }
  }, values);
  await page.reload();
}
