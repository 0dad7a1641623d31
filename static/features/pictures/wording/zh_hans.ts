// Simplified Chinese for choosing a picture.
import { LIMITS } from "../../../../game/core/limits.ts";
import type en from "./en.ts";

export default {
  scenes: {
    koi_pond: "荷塘锦鲤",
    lantern_canal: "水乡灯会",
    panda_garden: "熊猫庭院",
    crane_valley: "云山仙鹤",
  },
  yourPhoto: "我的照片",
  choosePhoto: "用自己的照片",
  choosePhotoHelp: "选择、拖入或粘贴一张照片，它会保存在这台设备上。",
  sharePhotoHelp: "选择、拖入或粘贴一张照片。它会发送到主机，房间里的所有人都能看到。",
  hostPictures: "主机上的图片",
  morePictures: "更多图片",
  thumbnailsMissing: "在主机上打开主机页面后才会生成预览图，没有预览图也可以选。",
  sendingPicture: "正在发送图片…",
  pictureUnchanged: (why: string) => `图片没有更换。${why}`,
  photoElsewhere: "这一局的照片只保存在当初选它的浏览器里，所以换成了内置图片。",
  playingOnScene: "这一局的图片无法显示，已换成内置图片。",
  photoNotKept: "这个浏览器无法保存照片，不过现在可以先玩。",
  cropTitle: "裁剪照片",
  cropHelp: "拖动方框，或用方向键移动。",
  zoom: "缩放",
  earlierPhoto: (number) => `以前的照片 ${number}`,
  removePhoto: "移除这张照片",
  removePhotoHelp: "它会从你的图片里移除。用到它的存档不受影响。",
  usePhoto: "就用这张",
  pictureProblems: {
    "file-empty": "这个文件是空的。请换一个，或重新复制一次。",
    "file-too-large": `这个文件超过了 ${LIMITS.pictureFile / 2 ** 20} MB。请换一个小一点的，或者用它的截图。`,
    "file-cut-off": "这个文件不完整或已损坏。请重新复制或下载。",
    "file-heic": "这个浏览器打不开 HEIC 照片。请另存为 JPEG，或者用它的截图。",
    "file-unreadable": "这个浏览器无法把它当作图片打开。请选择 JPEG、PNG、WebP 或 GIF。",
    "canvas-blocked":
      "这个浏览器的防指纹跟踪功能会打乱照片。请点地址栏里的图片图标，允许本站读取画布数据后再选一次，或换一个浏览器。",
    "picture-gone": "这张图片加载失败，请换一张。",
  },
} satisfies typeof en;
