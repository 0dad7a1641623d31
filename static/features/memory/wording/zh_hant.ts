// Memory, in Traditional Chinese.
import type en from "./en.ts";

export default {
  memory: "翻翻樂",
  memoryRule: "輪流翻兩張牌，翻到一對就再翻一次。",
  memoryHelp: (seconds, short) =>
    `所有的牌都背面朝上。輪到你時點兩張：是一對就歸你，不用連線，還能再翻一次；不是一對就會蓋回去，要記住它們喔！對數最多的人獲勝。每張牌有 ${seconds} 秒可以想；斷線或者總是不翻的人只有 ${short} 秒。`,
  yourTurn: "輪到你了",
  turnOf: (name) => `輪到${name}`,
  turnLapsed: (name) => `${name}超時了。`,
  tileTurned: (name, place) => `${name}，${place}。`,
  noPair: "不是一對。",
  turnAgain: "再翻一次！",
} satisfies typeof en;
