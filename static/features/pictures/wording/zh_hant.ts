// Traditional Chinese for choosing a picture.
import { LIMITS } from "../../../../game/core/limits.ts";
import type en from "./en.ts";

export default {
  scenes: {
    koi_pond: "荷塘錦鯉",
    lantern_canal: "水鄉燈會",
    panda_garden: "貓熊庭院",
    crane_valley: "雲山仙鶴",
  },
  yourPhoto: "我的照片",
  choosePhoto: "用自己的照片",
  choosePhotoHelp: "選擇、拖入或貼上一張照片，它會儲存在這台裝置上。",
  sharePhotoHelp: "選擇、拖入或貼上一張照片。它會傳送到主機，房間裡的所有人都看得到。",
  hostPictures: "主機上的圖片",
  morePictures: "更多圖片",
  thumbnailsMissing: "在主機上開啟主機頁面後才會產生預覽圖，沒有預覽圖也可以選。",
  sendingPicture: "正在傳送圖片…",
  pictureUnchanged: (why: string) => `圖片沒有更換。${why}`,
  photoElsewhere: "這一局的照片只保存在當初選它的瀏覽器裡，所以換成了內建圖片。",
  playingOnScene: "這一局的圖片無法顯示，已換成內建圖片。",
  photoNotKept: "這個瀏覽器無法儲存照片，不過現在可以先玩。",
  cropTitle: "裁切照片",
  cropHelp: "拖曳方框，或用方向鍵移動。",
  zoom: "縮放",
  earlierPhoto: (number) => `以前的照片 ${number}`,
  removePhoto: "移除這張照片",
  removePhotoHelp: "它會從你的圖片裡移除。用到它的存檔不受影響。",
  usePhoto: "就用這張",
  pictureProblems: {
    "file-empty": "這個檔案是空的。請換一個，或重新複製一次。",
    "file-too-large": `這個檔案超過了 ${LIMITS.pictureFile / 2 ** 20} MB。請換一個小一點的，或者用它的截圖。`,
    "file-cut-off": "這個檔案不完整或已損壞。請重新複製或下載。",
    "file-heic": "這個瀏覽器打不開 HEIC 照片。請另存為 JPEG，或者用它的截圖。",
    "file-unreadable": "這個瀏覽器無法把它當作圖片開啟。請選擇 JPEG、PNG、WebP 或 GIF。",
    "canvas-blocked":
      "這個瀏覽器的數位指紋保護功能會打亂照片。請點網址列裡的圖片圖示，允許本站讀取畫布資料後再選一次，或換一個瀏覽器。",
    "picture-gone": "這張圖片載入失敗，請換一張。",
  },
} satisfies typeof en;
