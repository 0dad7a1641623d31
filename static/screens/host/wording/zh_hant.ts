// Traditional Chinese for the host's page.
import type en from "./en.ts";

export default {
  scanToPlay: "掃一下就能玩",
  address: "位址",
  playOnThisPc: "在這台電腦上玩",
  devicesN: (devices) => devices > 0 ? `已有 ${devices} 台裝置連線` : "還沒有裝置連線",
  noNetwork: "沒有網路位址",
  noNetworkHelp: "請給這台電腦連上 Wi-Fi 或網路線，啟動時不要加 --host，QR 碼就會出現在這裡。",
  cannotJoin: "大家連不上？",
  joinHelp: [
    "讓手機和這台電腦連同一個 Wi-Fi。訪客 Wi-Fi 通常不允許裝置互相連線。",
    "在這台電腦的防火牆中允許連連看通過。Windows 還要把網路設為「私人網路」。",
    "關閉手機和這台電腦上的 VPN。",
    "如果這台電腦有多個位址，在 QR 碼下方換一個試試。",
    "實在不行，就用一部手機開個人熱點，讓這台電腦和大家都連上去。",
  ],
  picturesFolder: "放進這個資料夾的圖片，會出現在每個人的滑塊拼圖裡：",
  manageRecords: "檢視或移除成績",
  quit: "結束",
  quitHelp: "所有人的遊戲都會停止。再次啟動後，房間和成績都會恢復。",
  hasQuit: "遊戲已停止",
  hasQuitHelp: "可以關閉這個頁面了。",
  storeProblems: {
    unwritable: "成績無法儲存：存檔資料夾不能寫入，或者磁碟已滿。",
    newer: "成績無法儲存：存檔資料夾來自更新的版本，其中的內容未作任何改動。",
    damaged: "資料庫已損壞。原檔案已另存在存檔資料夾中，並建立了新的資料庫。",
  },
} satisfies typeof en;
