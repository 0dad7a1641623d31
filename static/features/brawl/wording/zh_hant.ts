// Brawl, in Traditional Chinese.
import type en from "./en.ts";

export default {
  brawl: "亂鬥",
  brawlRule: "消除禮盒得道具，挑個對手用出去。",
  brawlHelp: (slots) =>
    `房間裡的一種競速。消除帶禮盒的一對就能得到道具，最多存 ${slots} 個。先點道具再點對手，也可以按對應的數字鍵。最先清空的人獲勝；時間到則比誰消得多。`,
  brawlFairness: (seconds) =>
    `越落後，得到的道具越強。攻擊結束後，被攻擊的人有 ${seconds} 秒保護；棋盤總能消完；不能攻擊隊友。`,
  giftNames: { shield: "護盾", mirror: "鏡像", fog: "迷霧", ice: "冰塊", freeze: "冰凍", pairs: "加牌" },
  giftRules: {
    shield: "擋住下一次攻擊，並解除迷霧、鏡像或冰凍。",
    mirror: "讓對手的棋盤左右翻轉幾秒。",
    fog: "把對手的牌遮住幾秒。",
    ice: "凍住對手的幾張牌，旁邊消除一對才會融化。",
    freeze: "讓對手暫時不能動。",
    pairs: "把對手消掉的兩對牌放回棋盤。",
  },
  withGift: (name) => `${name}，帶禮盒`,
  emptySlot: "空道具格",
  giftFound: (gift, slot) => `得到${gift}，按 ${slot} 使用。`,
  slotsFull: "道具格滿了，禮盒沒存下。快用掉一個！",
  aimAt: (gift) => `對誰使用${gift}？`,
  keepItem: "先留著",
  safeFor: (seconds) => `${seconds}秒`,
  shieldRaised: "護盾已開啟！",
  youBlocked: (name, gift) => `護盾擋住了${name}的${gift}！`,
  theyBlocked: (name) => `你打破了${name}的護盾。`,
  youThrew: (name, gift) => `你對${name}使用了${gift}！`,
  thrownAtYou: (name, gift) => `${name}對你使用了${gift}！`,
  hazardLanded: { ice: (tiles) => `${tiles} 張牌被凍住了。`, pairs: (tiles) => `${tiles} 張牌回到了棋盤。` },
} satisfies typeof en;
