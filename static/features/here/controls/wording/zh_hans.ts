// Simplified Chinese for the gamepads and keys of one screen.
import type en from "./en.ts";

export default {
  touchOrMouse: "触屏或鼠标",
  padN: (number) => `手柄 ${number}`,
  keyHalves: { left: "WASD + 空格", right: "方向键 + 回车" },
  deviceOfZone: (zone) => `${zone} 号玩家的操作方式`,
  zoneTaken: (device, zone) => `${device}：${zone} 号玩家`,
  joinByPad: "在手柄上按 A 入座，按 B 让座",
  joinByKeys: "按空格用 WASD 入座，按回车用方向键入座",
  padUnplugged: "手柄已断开。按 A 回到这个座位。",
  padAsleep: "请按一下手柄上的 A",
  noFreeZone: "座位都有人了",
  oneBoardByCursor: "这一盘请用手柄或键盘来玩",
} satisfies typeof en;
