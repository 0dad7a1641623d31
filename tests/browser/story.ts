// Lets cases share one page, since opening a page costs more than most of what is done on it.

/**
 * A case for `siteTests` whose parts follow one another on one device. Each is a step, and gets the page and the site.
 * `opening` is the options of `site.open`, or a function of the site that opens the page.
 */
export function story(opening, parts) {
  return async (site, t) => {
    const page = await (typeof opening === "function" ? opening(site) : site.open("", opening));
    for (const [title, part] of Object.entries(parts)) {
      if (!await t.step(title, () => part(page, site))) return;
    }
  };
}

/** Follows a link without loading the page again, and waits for its screen, which starts afresh. */
export async function goTo(page, hash) {
  const from = await page.evaluate(() => location.hash || "#/");
  if (from === hash && hash === "#/") return;
  if (from === hash) await goTo(page, "#/");
  await page.evaluate((hash) => {
    document.querySelector("main").dataset.left = "";
    location.hash = hash;
  }, hash);
  await page.locator("main[data-phase]:not([data-left])").waitFor();
}

/** Goes to the menu, and there replaces stored values as another tab would. */
export async function storeAtMenu(page, values) {
  await goTo(page, "#/");
  await page.evaluate((values) => {
    for (const [name, data] of Object.entries(values)) {
      localStorage.setItem(`lianliankan.${name}`, JSON.stringify({ v: 1, data }));
    }
    dispatchEvent(new Event("pageshow"));
  }, values);
}
