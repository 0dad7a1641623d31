// Special tiles, in Simplified Chinese.
import type en from "./en.ts";

export default {
  specialTiles: "特殊牌",
  specialNames: {
    stones: "石头",
    crates: "木箱",
    ice: "冰块",
    faceDown: "暗牌",
    clocks: "时钟",
    fuses: "引线",
    keys: "钥匙",
    locks: "锁",
  },
  specialRules: {
    stones: "不会移动，连线也穿不过去。",
    crates: "在它旁边消除一对，就能打破它。",
    ice: "在它旁边消除一对，就能解冻。",
    faceDown: "点一下偷看，记住它是什么。",
    clocks: "消除这张牌，加时 10 秒。",
    fuses: "在数字归零前消除它，否则扣 10 秒。每消一对减 1。",
    keys: "连上两把钥匙，所有的锁都会打开。",
    locks: "连上两把钥匙，它就会打开。",
  },
  specialPointRules: {
    clocks: "消除这张牌，加 20 分。",
    fuses: "在数字归零前消除它，否则扣 20 分。每消一对减 1。",
  },
  specialHelp:
    "“旁边”指上下左右紧挨着。竞速或不限时的时候，时钟和引线改为加减 20 分。如果怎么洗牌都消不完，障碍会自动让开，所以不会卡住。",
  tipUnderstood: "知道了",
  markedNames: {
    ice: (name) => `${name}，已冻住`,
    locks: (name) => `${name}，已上锁`,
    clocks: (name) => `${name}，带时钟`,
  },
  fusedName: (name, pairs) => `${name}，带引线，还剩 ${pairs} 对`,
  openedCounts: {
    crates: (count) => `打破了 ${count} 个木箱。`,
    ice: (count) => `解冻了 ${count} 张牌。`,
    locks: (count) => `打开了 ${count} 把锁。`,
  },
  obstacleNames: { ice: "冰块", locks: "锁", crates: "木箱", stones: "石头" },
  gaveWay: (obstacles) => `无路可走，${obstacles.join("、")}让开了！`,
  secondsChange: (signed) => `${signed} 秒`,
  clockTaken: (change) => `时钟：${change}`,
  fuseBurnt: (change) => `引线烧完了！${change}`,
  fuseShort: "有一根引线快烧完了。",
  fuseDefused: "引线熄灭了。",
  ownLayout: "自定义布局",
  dropLayout: "改玩普通关卡",
  cannotDeal: "这个布局无法发牌",
  layoutFaults: {
    "character": ({ row, character }) =>
      `第 ${row} 行有字符“${character}”。布局只能用 # . X = * ? C F K 和 L。`,
    "ragged": ({ row }) => `第 ${row} 行和第 1 行不一样长。`,
    "too-large": () => "布局太大了：最大是 30×16，横竖都可以。",
    "no-tiles": () => "布局里没有牌。",
    "odd": () => "牌的数量是奇数，但牌必须成对。",
    "key-count": () => "有钥匙或锁时，钥匙必须正好两把。",
    "walled-in": () => "石头围住了奇数张牌，其中一张会配不成对。",
    "ice": () => "标出的冰块旁边无法消除任何一对，它永远不会融化。",
    "keys": () => "两把钥匙永远连不上。",
    "no-partner": () => "标出的牌无法全部连成对，所以永远消不完。",
  },
  searchGaveUp: "没找到消完的办法，但也许是有的。试着在标出的牌周围多留些空位。",
  myLayouts: "我的布局",
} satisfies typeof en;
