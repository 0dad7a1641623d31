// Traditional Chinese for which pairs clear in a round of cards.
import type en from "./en.ts";

export default {
  anyPairHelp: "在這個課堂裡，卡片的正反面配對正確就能消除，不用連線，也沒有洗牌和炸彈。",
  seriesHowToAnyPair: "點兩張配對的牌，不論它們在哪裡。",
} satisfies typeof en;
