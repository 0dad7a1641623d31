// English for choosing a picture.
import { LIMITS } from "../../../../game/core/limits.ts";
import type { PictureRefusal } from "../../../ui/canvas/picture_file.ts";

export default {
  scenes: {
    koi_pond: "Koi Pond",
    lantern_canal: "Lantern Canal",
    panda_garden: "Panda Garden",
    crane_valley: "Crane Valley",
  },
  yourPhoto: "Your photo",
  choosePhoto: "Use your own photo",
  choosePhotoHelp: "Choose, drop or paste one. It is kept on this device.",
  sharePhotoHelp: "Choose, drop or paste one. It is sent to the host and shown to everyone in this room.",
  hostPictures: "From the host",
  morePictures: "More pictures",
  thumbnailsMissing: "Previews are made while the host's page is open. You can choose without them.",
  sendingPicture: "Sending the picture…",
  pictureUnchanged: (why: string) => `The picture wasn't changed. ${why}`,
  photoElsewhere:
    "This game's photo stays in the browser that it was chosen in, so a built-in picture is shown.",
  playingOnScene: "This game's picture isn't available, so a built-in one is shown.",
  photoNotKept: "This browser can't keep the photo for next time, but you can play with it now.",
  cropTitle: "Choose a square",
  cropHelp: "Drag the square, or move it with the arrow keys.",
  zoom: "Zoom",
  earlierPhoto: (number: number) => `Earlier photo ${number}`,
  removePhoto: "Remove this photo",
  removePhotoHelp: "It leaves your pictures. A saved game that shows it keeps it.",
  usePhoto: "Use this photo",
  pictureProblems: {
    "file-empty": "That file is empty. Choose another, or copy it again.",
    "file-too-large": `That file is larger than ${
      LIMITS.pictureFile / 2 ** 20
    } MB. Choose a smaller one, or a screenshot of it.`,
    "file-cut-off": "That file is cut off or damaged. Copy or download it again.",
    "file-heic": "This browser can't open HEIC photos. Save the photo as JPEG, or use a screenshot of it.",
    "file-unreadable": "This browser can't read that file as a picture. Choose a JPEG, PNG, WebP or GIF.",
    "canvas-blocked":
      "This browser's fingerprinting protection scrambles photos. Allow canvas data for this site (the picture " +
      "icon in the address bar) and choose again, or use another browser.",
    "picture-gone": "That picture couldn't be loaded. Choose another.",
  } satisfies Record<PictureRefusal, string>,
};
