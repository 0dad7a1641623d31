// Simplified Chinese for the host's page.
import type en from "./en.ts";

export default {
  scanToPlay: "扫码就能玩",
  address: "地址",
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
  picturesFolder: "放进这个文件夹的图片，会出现在每个人的滑块拼图里：",
  manageRecords: "查看或移除成绩",
  quit: "退出",
  quitHelp: "所有人的游戏都会停止。再次启动后，房间和成绩都会恢复。",
  hasQuit: "游戏已停止",
  hasQuitHelp: "可以关闭这个页面了。",
  storeProblems: {
    unwritable: "成绩无法保存：数据文件夹不能写入，或者磁盘已满。",
    newer: "成绩无法保存：数据文件夹来自更新的版本，其中的内容未作任何改动。",
    damaged: "数据库已损坏。原文件已另存在数据文件夹中，并新建了一个数据库。",
  },
} satisfies typeof en;
