// Traditional Chinese for listening.
import type en from "./en.ts";

export default {
  listening: "聽力",
  listenWays: { off: "關閉", tap: "點牌時朗讀", front: "正面只聽不看", back: "背面只聽不看" },
  listenRule: "點喇叭聽讀音，再點和它配對的牌。",
  listenShowsText: "詞語會以文字顯示。",
  listenNoLanguage: "這個卡組沒有設定朗讀語言。詞語會以文字顯示。",
  listenPlayAnyway: "看文字玩",
  listenNow: "聽，這是你的詞",
  soundN: (number) => `聲音 ${number}`,
} satisfies typeof en;
