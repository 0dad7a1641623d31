// The marks of a small child and of large print, and what is said aloud to such a player, in Traditional Chinese.
import type en from "./en.ts";

export default {
  needs: "特別照顧",
  needsNames: { "none": "不需要", "child": "幼兒", "large-print": "大字大圖" },
  needsHelp: "和別人一起玩時：牌少而大，有語音提示，沒有迷霧、鏡像和聊天。",
  needsKeep: (mark) => `以後每局都用「${mark}」`,
  needsKept: "以後每局都會這樣。可在「誰在玩？」裡修改。",
  childRules: { link: "找出可以配成一對的兩張牌。", slide: "滑動方塊，把圖拼好。" },
  childPraise: (name) => `${name}，真棒！`,
  spokenTurn: (name) => `${name}，輪到你了。`,
} satisfies typeof en;
