// Traditional Chinese for several players on one screen.
import type en from "./en.ts";

export default {
  oneScreen: "同螢幕一起玩",
} satisfies typeof en;
