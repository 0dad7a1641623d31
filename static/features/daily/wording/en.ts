// English for the daily board.

export default {
  dayToCome: "That day's board isn't out yet",
  dailyTomorrow: (streak: number) => `${streak > 1 ? `${streak} days in a row. ` : ""}A new board tomorrow.`,
  demoSpendsTry: "The daily board has one ranked try, and you lose it if the computer plays.",
  restartSpendsTry: "The daily board has one ranked try, and you lose it if you restart.",
  noHostDate: "The host hasn't said what day it is",
  noHostDateHelp: "The daily board goes by the host's date. This device's date may give another day's board.",
  useOwnDate: "Use this device's date",
};
