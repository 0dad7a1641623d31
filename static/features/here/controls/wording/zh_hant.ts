// Traditional Chinese for the gamepads and keys of one screen.
import type en from "./en.ts";

export default {
  touchOrMouse: "觸控或滑鼠",
  padN: (number) => `手把 ${number}`,
  keyHalves: { left: "WASD + 空白鍵", right: "方向鍵 + Enter" },
  deviceOfZone: (zone) => `${zone} 號玩家的操作方式`,
  zoneTaken: (device, zone) => `${device}：${zone} 號玩家`,
  joinByPad: "在手把上按 A 入座，按 B 讓座",
  joinByKeys: "按空白鍵用 WASD 入座，按 Enter 用方向鍵入座",
  padUnplugged: "手把已中斷連線。按 A 回到這個座位。",
  padAsleep: "請按一下手把上的 A",
  noFreeZone: "座位都有人了",
  oneBoardByCursor: "這一盤請用手把或鍵盤來玩",
} satisfies typeof en;
