// Simplified Chinese for listening.
import type en from "./en.ts";

export default {
  listening: "听力",
  listenWays: { off: "关闭", tap: "点牌时朗读", front: "正面只听不看", back: "背面只听不看" },
  listenRule: "点喇叭听读音，再点和它配对的牌。",
  listenShowsText: "词语会以文字显示。",
  listenNoLanguage: "这个卡组没有设置朗读语言。词语会以文字显示。",
  listenPlayAnyway: "看文字玩",
  listenNow: "听，这是你的词",
  soundN: (number) => `声音 ${number}`,
} satisfies typeof en;
