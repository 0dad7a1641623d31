// Simplified Chinese for the daily board.
import type en from "./en.ts";

export default {
  dayToCome: "那一天的牌局还没开放",
  dailyTomorrow: (streak: number) => `${streak > 1 ? `已连续 ${streak} 天。` : ""}明天还有新的一局。`,
  demoSpendsTry: "每日一局只有一次上榜机会，让电脑来玩就不能上榜了。",
  restartSpendsTry: "每日一局只有一次上榜机会，重玩就不能上榜了。",
  noHostDate: "还不知道主机的日期",
  noHostDateHelp: "每日一局以主机的日期为准。按这台设备的日期，可能会打开另一天的牌局。",
  useOwnDate: "按这台设备的日期",
} satisfies typeof en;
