// Brawl, in Simplified Chinese.
import type en from "./en.ts";

export default {
  brawl: "乱斗",
  brawlRule: "消除礼盒得道具，挑个对手用出去。",
  brawlHelp: (slots) =>
    `房间里的一种竞速。消除带礼盒的一对就能得到道具，最多存 ${slots} 个。先点道具再点对手，也可以按对应的数字键。最先清空的人获胜；时间到则比谁消得多。`,
  brawlFairness: (seconds) =>
    `越落后，得到的道具越强。攻击结束后，被攻击的人有 ${seconds} 秒保护；棋盘总能消完；不能攻击队友。`,
  giftNames: { shield: "护盾", mirror: "镜像", fog: "迷雾", ice: "冰块", freeze: "冰冻", pairs: "加牌" },
  giftRules: {
    shield: "挡住下一次攻击，并解除迷雾、镜像或冰冻。",
    mirror: "让对手的棋盘左右翻转几秒。",
    fog: "把对手的牌遮住几秒。",
    ice: "冻住对手的几张牌，旁边消除一对才会融化。",
    freeze: "让对手暂时不能动。",
    pairs: "把对手消掉的两对牌放回棋盘。",
  },
  withGift: (name) => `${name}，带礼盒`,
  emptySlot: "空道具格",
  giftFound: (gift, slot) => `得到${gift}，按 ${slot} 使用。`,
  slotsFull: "道具格满了，礼盒没存下。快用掉一个！",
  aimAt: (gift) => `对谁使用${gift}？`,
  keepItem: "先留着",
  safeFor: (seconds) => `${seconds}秒`,
  shieldRaised: "护盾已开启！",
  youBlocked: (name, gift) => `护盾挡住了${name}的${gift}！`,
  theyBlocked: (name) => `你打破了${name}的护盾。`,
  youThrew: (name, gift) => `你对${name}使用了${gift}！`,
  thrownAtYou: (name, gift) => `${name}对你使用了${gift}！`,
  hazardLanded: { ice: (tiles) => `${tiles} 张牌被冻住了。`, pairs: (tiles) => `${tiles} 张牌回到了棋盘。` },
} satisfies typeof en;
