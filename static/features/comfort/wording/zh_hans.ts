// The marks of a small child and of large print, and what is said aloud to such a player, in Simplified Chinese.
import type en from "./en.ts";

export default {
  needs: "特别照顾",
  needsNames: { "none": "不需要", "child": "幼儿", "large-print": "大字大图" },
  needsHelp: "和别人一起玩时：牌少而大，有语音提示，没有迷雾、镜像和聊天。",
  needsKeep: (mark) => `以后每局都用“${mark}”`,
  needsKept: "以后每局都会这样。可在“谁在玩？”里修改。",
  childRules: { link: "找出可以配成一对的两张牌。", slide: "滑动方块，把图拼好。" },
  childPraise: (name) => `${name}，真棒！`,
  spokenTurn: (name) => `${name}，轮到你了。`,
} satisfies typeof en;
