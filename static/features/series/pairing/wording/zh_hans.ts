// Simplified Chinese for which pairs clear in a round of cards.
import type en from "./en.ts";

export default {
  anyPairHelp: "在这个课堂里，卡片的正反面配对正确就能消除，不用连线，也没有洗牌和炸弹。",
  seriesHowToAnyPair: "点两张配对的牌，不论它们在哪里。",
} satisfies typeof en;
