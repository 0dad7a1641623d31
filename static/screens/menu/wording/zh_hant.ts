// Traditional Chinese for the menus.
import type en from "./en.ts";

export default {
  pageFailed: "出了點問題",
  brokenLink: "這個連結打不開",
  brokenLinkHelp: (part) => `遊戲無法辨識「${part}」，連結可能不完整。`,
  solo: "單人遊戲",
  saveRecord: "儲存上一局的成績",
  continueGame: "繼續上一局",
  levels: "選難度",
  quickGame: "快速遊戲",
  isNew: "新",
  about: "關於",
  relaxedHelp: "不限時間，可以復原和重做。休閒模式不計入排行榜。",
  openInBrowser: "提示：點右上角 ··· 可以在瀏覽器中開啟。在微信裡玩的進度只儲存在微信裡。",
  takeAway: "把遊戲帶走",
  takeAwayHelp: "下載一個檔案，不連網也能單人玩兩種遊戲",
  versionN: (version) => `版本 ${version}`,
  aboutText: "連上同一個網路，大家就能一起玩連連看和滑塊拼圖。不用安裝，不用註冊，也不用上網。",
  credits: "致謝",
  licences: "開源授權",
  creditsText: "本遊戲是採用 MIT 授權的自由軟體。動物、美食和節日牌面來自微軟的 Fluent Emoji；" +
    "麻將牌面、拼圖插畫和音樂為本遊戲原創。使用 Deno、Preact、Valibot、ulid 和 uqr 製作。",
  tierHelp: "六種重力，每關六分鐘",
  openRooms: "可加入的房間",
  openRoomsN: (rooms) => rooms > 0 ? `已有 ${rooms} 個房間` : "和朋友或電腦玩",
  noRooms: "還沒有房間。建立一個，大家就能在這裡看到它。",
  join: "加入",
  roomOf: (owner) => `${owner}的房間`,
  enterCode: "輸入四位房號",
  codeHasFourDigits: "房號是四位數字。",
} satisfies typeof en;
