// What the legs of the tour share.
import { en, zhHans, zhHant } from "../static/wording.ts";

export const WORDINGS = { "en-GB": en, "zh-CN": zhHans, "zh-TW": zhHant };
/** Only ever shown, never contacted. */
export const SHOWN_ADDRESSES = [
  { adapter: "Wi-Fi", address: "192.168.1.19" },
  { adapter: "Ethernet", address: "10.0.0.23" },
];
export const GUESTS = ["小雨", "Grandpa Li", "Mia 🐼", "阿豪", "Noor", "Alexandria-Josephine"];

/**
 * Gives the function that stops in a dialog: it presses the `opener`, waits for a selector or a function if one
 * is given, and afterwards closes the dialog.
 */
export function dialogsOf(page, stop) {
  return async (name, opener, shown = "dialog") => {
    await opener.click();
    await (typeof shown === "string" ? page.waitForSelector(shown) : shown());
    await stop(name, page);
    const dialog = await page.locator("dialog").last().elementHandle();
    await page.keyboard.press("Escape");
    await page.waitForFunction((dialog) => !dialog.isConnected || !dialog.open, dialog);
  };
}

/** Waits for the next screen, which has no phase while its code or its data is on the way. */
export async function visit(page, hash) {
  const before = await page.evaluateHandle((hash) => {
    const main = location.hash === hash ? null : document.querySelector("main");
    location.hash = hash;
    return main;
  }, hash);
  await page.waitForFunction(
    (before) => !before?.isConnected && document.querySelector("main[data-phase]"),
    before,
  );
}
