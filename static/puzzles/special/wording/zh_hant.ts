// Special tiles, in Traditional Chinese.
import type en from "./en.ts";

export default {
  specialTiles: "特殊牌",
  specialNames: {
    stones: "石頭",
    crates: "木箱",
    ice: "冰塊",
    faceDown: "暗牌",
    clocks: "時鐘",
    fuses: "引線",
    keys: "鑰匙",
    locks: "鎖",
  },
  specialRules: {
    stones: "不會移動，連線也穿不過去。",
    crates: "在它旁邊消除一對，就能打破它。",
    ice: "在它旁邊消除一對，就能解凍。",
    faceDown: "點一下偷看，記住它是什麼。",
    clocks: "消除這張牌，加時 10 秒。",
    fuses: "在數字歸零前消除它，否則扣 10 秒。每消一對減 1。",
    keys: "連上兩把鑰匙，所有的鎖都會打開。",
    locks: "連上兩把鑰匙，它就會打開。",
  },
  specialPointRules: {
    clocks: "消除這張牌，加 20 分。",
    fuses: "在數字歸零前消除它，否則扣 20 分。每消一對減 1。",
  },
  specialHelp:
    "「旁邊」指上下左右緊鄰。競速或不限時的時候，時鐘和引線改為加減 20 分。如果怎麼洗牌都消不完，障礙會自動讓開，所以不會卡住。",
  tipUnderstood: "知道了",
  markedNames: {
    ice: (name) => `${name}，已凍住`,
    locks: (name) => `${name}，已上鎖`,
    clocks: (name) => `${name}，帶時鐘`,
  },
  fusedName: (name, pairs) => `${name}，帶引線，還剩 ${pairs} 對`,
  openedCounts: {
    crates: (count) => `打破了 ${count} 個木箱。`,
    ice: (count) => `解凍了 ${count} 張牌。`,
    locks: (count) => `打開了 ${count} 把鎖。`,
  },
  obstacleNames: { ice: "冰塊", locks: "鎖", crates: "木箱", stones: "石頭" },
  gaveWay: (obstacles) => `無路可走，${obstacles.join("、")}讓開了！`,
  secondsChange: (signed) => `${signed} 秒`,
  clockTaken: (change) => `時鐘：${change}`,
  fuseBurnt: (change) => `引線燒完了！${change}`,
  fuseShort: "有一根引線快燒完了。",
  fuseDefused: "引線熄滅了。",
  ownLayout: "自訂佈局",
  dropLayout: "改玩普通關卡",
  cannotDeal: "這個佈局無法發牌",
  layoutFaults: {
    "character": ({ row, character }) =>
      `第 ${row} 列有字元「${character}」。佈局只能用 # . X = * ? C F K 和 L。`,
    "ragged": ({ row }) => `第 ${row} 列和第 1 列不一樣長。`,
    "too-large": () => "佈局太大了：最大是 30×16，橫豎都可以。",
    "no-tiles": () => "佈局裡沒有牌。",
    "odd": () => "牌的數量是奇數，但牌必須成對。",
    "key-count": () => "有鑰匙或鎖時，鑰匙必須正好兩把。",
    "walled-in": () => "石頭圍住了奇數張牌，其中一張會配不成對。",
    "ice": () => "標出的冰塊旁邊無法消除任何一對，它永遠不會融化。",
    "keys": () => "兩把鑰匙永遠連不上。",
    "no-partner": () => "標出的牌無法全部連成對，所以永遠消不完。",
  },
  searchGaveUp: "沒找到消完的辦法，但也許是有的。試著在標出的牌周圍多留些空位。",
  myLayouts: "我的佈局",
} satisfies typeof en;
