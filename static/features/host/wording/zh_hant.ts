// Traditional Chinese for the host's page.
import type en from "./en.ts";

export default {
  scanToPlay: "掃一下就能玩",
  hostAddress: "位址",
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
  hostRoomsN: (rooms: number) => `開著的房間：${rooms} 個`,
  hostRoomKinds: { quick: "快速對戰", party: "派對", class: "課堂" },
  peopleInRoom: (names: string[], all: number) =>
    names.join("、") + (all > names.length ? ` 等 ${all} 人` : ""),
  screensInRoom: (screens: number) => `${screens} 個大螢幕`,
  nobodyInRoom: "沒有人",
  roomIdleFor: (minutes: number) => `已閒置 ${minutes} 分鐘`,
  lessonUnfinished: "課還沒上完",
  roomNotListed: "未公開",
  showMoreRooms: "顯示更多",
  closeTheRoom: "關閉房間",
  closeRoomNumber: (code: string) => `關閉房間 ${code}`,
  closeRoomHelp: (people: number, isLesson: boolean) =>
    (people > 0 ? "房間裡的人都會退出，並看到是主機關閉了房間。" : "它的房號和連結將失效。") +
    (isLesson ? "這堂課不能再繼續，已經玩過的成績會留在報告裡。" : ""),
  closeEmptyRooms: "關閉空房間",
  closeEmptyRoomsHelp: "沒有人的房間會被關閉。派對和課堂的成績都會保留。",
  closeLessonsToo: (lessons: number) => `同時關閉 ${lessons} 堂沒上完的課`,
  closeRoomsN: (rooms: number) => `關閉 ${rooms} 個房間`,
  roomsClosedN: (rooms: number) => `已關閉 ${rooms} 個房間。`,
  picturesFolder: "放進這個資料夾的圖片，會出現在每個人的滑塊拼圖裡：",
  managePlayers: "管理玩家",
  manageRecords: "檢視或移除成績",
  quit: "結束",
  quitHelp: "所有人的遊戲都會停止。再次啟動後，房間和成績都會恢復。",
  resultsWaiting: "有些成績和房間還在等待寫入，恢復正常後會自動寫入。結束前請先排除問題，或者先備份。",
  quitLoses: "有些成績和房間還沒能寫入，現在結束可能會遺失。請先備份。",
  hasQuit: "遊戲已停止",
  hasQuitHelp: "可以關閉這個頁面了。",
  storeProblems: {
    unwritable: "成績無法儲存：存檔資料夾不能寫入，或者磁碟已滿。",
    newer: "成績無法儲存：存檔資料夾來自更新的版本，其中的內容未作任何改動。",
    locked: "成績無法儲存：資料庫被另一個程式鎖定。請關閉那個程式；如果此提示仍在，請重新啟動遊戲。",
    missing: "成績無法儲存：存檔資料夾已被刪除或移走。請把它移回原處，或者馬上按「備份」，再還原那個檔案。",
    unreadable: "成績無法儲存：資料庫載入失敗。它未作任何改動，原因見存檔資料夾中的 lianliankan.log。",
  },
  damageNotice: (when, outcome, file) =>
    `${when} 發現資料庫損壞。${outcome}損壞的檔案保留在存檔資料夾中：${file}`,
  damageOutcome: (backup, rescued) =>
    backup
      ? `已還原 ${backup} 的備份${rescued ? "，以及所有還能讀出的內容" : "，此後的內容已遺失"}。`
      : rescued
      ? "沒有備份，已找回所有還能讀出的內容。"
      : "沒有備份，也讀不出任何內容，因此建立了新的資料庫。",
  dismissDamage: "知道了",
  backupsTitle: "備份與還原",
  backupsHelp: "備份是一個檔案，包含全部內容，圖片資料夾也在其中。",
  lastAutomaticBackup: (when) => `最近一次自動備份：${when}。`,
  backUp: "備份",
  backupFailed: "備份沒有完成，請再試一次。",
  restoreBackup: "還原",
  chooseBackupFile: "選擇備份檔案",
  automaticBackups: "或者回到某次自動備份：",
  beforeRestore: "還原之前的狀態",
  restoreWarning:
    "這份備份會取代主機上的全部內容，包括進行中的房間，只有現有圖片、主機金鑰和較新的 PIN 不變。現有內容會先保留下來，可以復原。",
  restoringBackup: "正在還原…",
  backupRestored: "備份已還原。",
  isQuitting: "遊戲正在停止",
  isQuittingHelp: "最後一次備份完成之前，請不要關機。",
  backingUp: "正在備份…",
  backUpAgain: "再試一次",
  backupFailures: {
    damaged: (when) => `${when} 備份失敗：資料庫已損壞。請按「還原」，選擇最新的備份。損壞的檔案會保留下來。`,
    pictures: (when) => `${when} 的備份缺少一些圖片：圖片讀不出來，或者磁碟已滿。其他內容都已備份。`,
    other: (when) =>
      `${when} 備份失敗。可能是磁碟已滿，原因見存檔資料夾中的 lianliankan.log。按「備份」可以另存一份到別處。`,
  },
  rescuedNotice: (when) =>
    `結束遊戲時，有些資料沒能寫入資料庫，但都在 ${when} 的備份裡。請按「還原」，選這份備份。`,
  mendedNotice: (when, outcome, file) =>
    `${when} 發現個別內容（如某位玩家或某堂課）損壞。${outcome}損壞的內容保留在存檔資料夾中：${file}`,
  mendedFromBackup: (items, backup) => `已從 ${backup} 的備份找回 ${items} 項。`,
  mendedLost: (items) => `有 ${items} 項無法找回。`,
  missingPictures: (pictures) =>
    `備份已還原，但缺少 ${pictures} 張圖片。自動備份的圖片在原主機的 backups/pictures 資料夾裡。`,
  restoreSteps: {
    upload: "正在還原：上傳檔案…",
    reading: "正在還原：讀取備份…",
    keeping: "正在還原：保留現有內容…",
    placing: "正在還原：換上備份的內容…",
  },
  restoreRefusals: {
    "folder-taken": "另一個連連看程式正在使用這個存檔資料夾。請到它的頁面上還原備份。",
    "not-a-backup": "這不是連連看的備份。請選擇以 .backup 結尾的檔案。",
    "backup-damaged": "這份備份已損壞或不完整。未作任何改動。",
    "backup-newer": "這份備份來自更新的版本，請先更新遊戲。",
    "restoring": "正在還原另一份備份，請稍候。",
    "too-large": "這個檔案太大，不會是備份。",
    "not-kept": "備份沒有還原：存檔資料夾現在不能寫入。",
  },
  keyTitle: "主機金鑰",
  keyHelp: "這個瀏覽器有主機金鑰，所以能管理主機。拿到金鑰的人可以查看和修改這裡的一切。",
  showKeyLink: "顯示給另一台裝置的連結",
  keyLinkHelp: "在你自己的另一台裝置上開啟這個連結，它也能管理主機。不要讓玩家看到。",
  replaceKey: "更換金鑰",
  replaceKeyHelp: "這個瀏覽器仍能管理主機，其他使用舊金鑰的瀏覽器、連結和指令碼都將失效。遊戲照常進行。",
  keyReplaced: "金鑰已更換。",
  keyNotReplaced: "金鑰沒有更換：無法寫入資料夾。",
  forgetKey: "讓這個瀏覽器忘記金鑰",
  forgetKeyHelp: "這個瀏覽器將和一般玩家的一樣。想取回金鑰，再啟動一次程式即可。",
  wrongKeyLink: "這個連結裡的金鑰不對，或者已被更換。",
  keptOwnKey: "這個瀏覽器保留了原來的金鑰。",
  keyOutdated: "這個瀏覽器原來的金鑰已經失效。",
} satisfies typeof en;
