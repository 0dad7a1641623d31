// Simplified Chinese for several players on one screen.
import type en from "./en.ts";

export default {
  oneScreen: "同屏一起玩",
} satisfies typeof en;
