// Simplified Chinese for the host's page.
import type en from "./en.ts";

export default {
  scanToPlay: "扫码就能玩",
  hostAddress: "地址",
  playOnThisPc: "在这台电脑上玩",
  devicesN: (devices) => devices > 0 ? `已有 ${devices} 台设备连接` : "还没有设备连接",
  noNetwork: "没有网络地址",
  noNetworkHelp: "请给这台电脑连上 Wi-Fi 或网线，启动时不要加 --host，二维码就会出现在这里。",
  cannotJoin: "大家连不上？",
  joinHelp: [
    "让手机和这台电脑连同一个 Wi-Fi。访客 Wi-Fi 通常不允许设备互相连接。",
    "在这台电脑的防火墙中允许连连看通过。Windows 还要把网络设为“专用网络”。",
    "关闭手机和这台电脑上的 VPN。",
    "如果这台电脑有多个地址，在二维码下方换一个试试。",
    "实在不行，就用一部手机开热点，让这台电脑和大家都连上去。",
  ],
  hostRoomsN: (rooms: number) => `开着的房间：${rooms} 个`,
  hostRoomKinds: { quick: "快速对战", party: "派对", class: "课堂" },
  peopleInRoom: (names: string[], all: number) =>
    names.join("、") + (all > names.length ? ` 等 ${all} 人` : ""),
  screensInRoom: (screens: number) => `${screens} 个大屏幕`,
  nobodyInRoom: "没有人",
  roomIdleFor: (minutes: number) => `已闲置 ${minutes} 分钟`,
  lessonUnfinished: "课还没上完",
  roomNotListed: "未公开",
  showMoreRooms: "显示更多",
  closeTheRoom: "关闭房间",
  closeRoomNumber: (code: string) => `关闭房间 ${code}`,
  closeRoomHelp: (people: number, isLesson: boolean) =>
    (people > 0 ? "房间里的人都会退出，并看到是主机关闭了房间。" : "它的房间号和链接将失效。") +
    (isLesson ? "这节课不能再继续，已经玩过的成绩会留在报告里。" : ""),
  closeEmptyRooms: "关闭空房间",
  closeEmptyRoomsHelp: "没有人的房间会被关闭。派对和课堂的成绩都会保留。",
  closeLessonsToo: (lessons: number) => `同时关闭 ${lessons} 节没上完的课`,
  closeRoomsN: (rooms: number) => `关闭 ${rooms} 个房间`,
  roomsClosedN: (rooms: number) => `已关闭 ${rooms} 个房间。`,
  picturesFolder: "放进这个文件夹的图片，会出现在每个人的滑块拼图里：",
  managePlayers: "管理玩家",
  manageRecords: "查看或移除成绩",
  quit: "退出",
  quitHelp: "所有人的游戏都会停止。再次启动后，房间和成绩都会恢复。",
  resultsWaiting: "有些成绩和房间还在等待写入，恢复正常后会自动写入。退出前请先排除故障，或者先备份。",
  quitLoses: "有些成绩和房间还没能写入，现在退出可能会丢失。请先备份。",
  hasQuit: "游戏已停止",
  hasQuitHelp: "可以关闭这个页面了。",
  storeProblems: {
    unwritable: "成绩无法保存：数据文件夹不能写入，或者磁盘已满。",
    newer: "成绩无法保存：数据文件夹来自更新的版本，其中的内容未作任何改动。",
    locked: "成绩无法保存：数据库被另一个程序锁定。请关闭那个程序；如果此提示仍在，请重新启动游戏。",
    missing: "成绩无法保存：数据文件夹已被删除或移走。请把它移回原处，或者马上点“备份”，再恢复那个文件。",
    unreadable: "成绩无法保存：数据库加载失败。它未作任何改动，原因见数据文件夹中的 lianliankan.log。",
  },
  damageNotice: (when, outcome, file) =>
    `${when} 发现数据库损坏。${outcome}损坏的文件保留在数据文件夹中：${file}`,
  damageOutcome: (backup, rescued) =>
    backup
      ? `已恢复 ${backup} 的备份${rescued ? "，以及所有还能读出的内容" : "，此后的内容已丢失"}。`
      : rescued
      ? "没有备份，已找回所有还能读出的内容。"
      : "没有备份，也读不出任何内容，因此新建了一个数据库。",
  dismissDamage: "知道了",
  backupsTitle: "备份与恢复",
  backupsHelp: "备份是一个文件，包含全部内容，图片文件夹也在其中。",
  lastAutomaticBackup: (when) => `最近一次自动备份：${when}。`,
  backUp: "备份",
  backupFailed: "备份没有完成，请再试一次。",
  restoreBackup: "恢复",
  chooseBackupFile: "选择备份文件",
  automaticBackups: "或者回到某次自动备份：",
  beforeRestore: "恢复之前的状态",
  restoreWarning:
    "这份备份会替换主机上的全部内容，包括进行中的房间，只有现有图片、主机密钥和较新的 PIN 不变。现有内容会先保留下来，可以撤销。",
  restoringBackup: "正在恢复…",
  backupRestored: "备份已恢复。",
  isQuitting: "游戏正在停止",
  isQuittingHelp: "最后一次备份完成之前，请不要关机。",
  backingUp: "正在备份…",
  backUpAgain: "再试一次",
  backupFailures: {
    damaged: (when) => `${when} 备份失败：数据库已损坏。请点“恢复”，选择最新的备份。损坏的文件会保留下来。`,
    pictures: (when) => `${when} 的备份缺少一些图片：图片读不出来，或者磁盘已满。其他内容都已备份。`,
    other: (when) =>
      `${when} 备份失败。可能是磁盘已满，原因见数据文件夹中的 lianliankan.log。点“备份”可以另存一份到别处。`,
  },
  rescuedNotice: (when) =>
    `退出游戏时，有些数据没能写入数据库，但都在 ${when} 的备份里。请点“恢复”，选这份备份。`,
  mendedNotice: (when, outcome, file) =>
    `${when} 发现个别内容（如某位玩家或某节课）损坏。${outcome}损坏的内容保留在数据文件夹中：${file}`,
  mendedFromBackup: (items, backup) => `已从 ${backup} 的备份找回 ${items} 项。`,
  mendedLost: (items) => `有 ${items} 项无法找回。`,
  missingPictures: (pictures) =>
    `备份已恢复，但缺少 ${pictures} 张图片。自动备份的图片在原主机的 backups/pictures 文件夹里。`,
  restoreSteps: {
    upload: "正在恢复：上传文件…",
    reading: "正在恢复：读取备份…",
    keeping: "正在恢复：保留现有内容…",
    placing: "正在恢复：换上备份的内容…",
  },
  restoreRefusals: {
    "folder-taken": "另一个连连看程序正在使用这个数据文件夹。请到它的页面上恢复备份。",
    "not-a-backup": "这不是连连看的备份。请选择以 .backup 结尾的文件。",
    "backup-damaged": "这份备份已损坏或不完整。未作任何改动。",
    "backup-newer": "这份备份来自更新的版本，请先升级游戏。",
    "restoring": "正在恢复另一份备份，请稍候。",
    "too-large": "这个文件太大，不会是备份。",
    "not-kept": "备份没有恢复：数据文件夹现在不能写入。",
  },
  keyTitle: "主机密钥",
  keyHelp: "这个浏览器有主机密钥，所以能管理主机。拿到密钥的人可以查看和修改这里的一切。",
  showKeyLink: "显示给另一台设备的链接",
  keyLinkHelp: "在你自己的另一台设备上打开这个链接，它也能管理主机。不要让玩家看到。",
  replaceKey: "更换密钥",
  replaceKeyHelp: "这个浏览器仍能管理主机，其他使用旧密钥的浏览器、链接和脚本都将失效。游戏照常进行。",
  keyReplaced: "密钥已更换。",
  keyNotReplaced: "密钥没有更换：无法写入数据文件夹。",
  forgetKey: "让这个浏览器忘记密钥",
  forgetKeyHelp: "这个浏览器将和普通玩家的一样。想取回密钥，再启动一次程序即可。",
  wrongKeyLink: "这个链接里的密钥不对，或者已被更换。",
  keptOwnKey: "这个浏览器保留了原来的密钥。",
  keyOutdated: "这个浏览器原来的密钥已经失效。",
} satisfies typeof en;
