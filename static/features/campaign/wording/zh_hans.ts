// Simplified Chinese for the campaign.
import type en from "./en.ts";

export default {
  roundN: (round) => `第 ${round} 关`,
  roundLockedHelp: "通过前面的六关后解锁",
  campaignEnding: "恭喜成为连连看大师！",
  campaignEndingText: "十八关全部通过，什么重力都难不倒你了。感谢游玩！",
  tierHelp: "六种重力，每关六分钟",
  nextRound: "下一关",
  roundLocked: "这一关还没解锁",
  threeStarsIn: (time) => `在 ${time} 内过关可得三颗星。`,
} satisfies typeof en;
