// Traditional Chinese for the daily board.
import type en from "./en.ts";

export default {
  dayToCome: "那一天的牌局還沒開放",
  dailyTomorrow: (streak: number) => `${streak > 1 ? `已連續 ${streak} 天。` : ""}明天還有新的一局。`,
  demoSpendsTry: "每日一局只有一次上榜機會，讓電腦來玩就不能上榜了。",
  restartSpendsTry: "每日一局只有一次上榜機會，重玩就不能上榜了。",
  noHostDate: "還不知道主機的日期",
  noHostDateHelp: "每日一局以主機的日期為準。依這台裝置的日期，可能會開啟另一天的牌局。",
  useOwnDate: "依這台裝置的日期",
} satisfies typeof en;
