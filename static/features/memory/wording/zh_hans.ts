// Memory, in Simplified Chinese.
import type en from "./en.ts";

export default {
  memory: "翻翻乐",
  memoryRule: "轮流翻两张牌，翻到一对就再翻一次。",
  memoryHelp: (seconds, short) =>
    `所有的牌都背面朝上。轮到你时点两张：是一对就归你，不用连线，还能再翻一次；不是一对就会盖回去，要记住它们哦！对数最多的人获胜。每张牌有 ${seconds} 秒可以想；掉线或者总是不翻的人只有 ${short} 秒。`,
  yourTurn: "轮到你了",
  turnOf: (name) => `轮到${name}`,
  turnLapsed: (name) => `${name}超时了。`,
  tileTurned: (name, place) => `${name}，${place}。`,
  noPair: "不是一对。",
  turnAgain: "再翻一次！",
} satisfies typeof en;
