// What kind of device this is, where no feature test can tell.

/** An iPhone or an iPad. An iPad calls itself a Mac, but no Mac has a touch screen. */
export const IS_IOS = /iPhone|iPad/.test(navigator.userAgent) ||
  (navigator.userAgent.includes("Macintosh") && navigator.maxTouchPoints > 1);

/** WeChat's own browser, which saves no files. */
export const IS_WECHAT = navigator.userAgent.includes("MicroMessenger");

/** A PC's browser may have the function too, with no motor behind it. */
export const CAN_VIBRATE = "vibrate" in navigator && matchMedia("(pointer: coarse)").matches;
