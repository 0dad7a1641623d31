// Traditional Chinese for the campaign.
import type en from "./en.ts";

export default {
  roundN: (round) => `第 ${round} 關`,
  roundLockedHelp: "通過前面的六關後解鎖",
  campaignEnding: "恭喜成為連連看大師！",
  campaignEndingText: "十八關全部通過，什麼重力都難不倒你了。感謝遊玩！",
  tierHelp: "六種重力，每關六分鐘",
  nextRound: "下一關",
  roundLocked: "這一關還沒解鎖",
  threeStarsIn: (time) => `在 ${time} 內過關可得三顆星。`,
} satisfies typeof en;
