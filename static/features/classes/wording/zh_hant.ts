// Traditional Chinese for a teacher's classes.
import type en from "./en.ts";

export default {
  classesOwn: "我的班級",
  classesAll: "所有班級",
  classesNone: "貼上一次學生名單，以後每節課學生點自己的名字就能加入，報告會告訴你誰需要幫助。",
  classesNoneInCopy: "在白板課裡貼上學生名單，這個瀏覽器會儲存它。",
  classesElsewhere: "已經有班級了？選擇你的名字",
  classesWhenTapped: (name) => `確認這是 ${name} 的裝置後，才會顯示班級。`,
  classSize: (pupils) => `${pupils} 名學生`,
  classOpen: "學生",
  classInBrowser: "只在這個瀏覽器裡",
  classLesson: "上課",
  classLessonHelp: "學生用裝置",
  classWhiteboardHelp: "不用裝置",
  classRename: "重新命名班級",
  classDelete: "刪除班級",
  classDeleteHelp: (name, pupils) => `這會刪除 ${name} 和其中的 ${pupils} 名學生。`,
  classDeleted: "班級已刪除",
  teacherAllDecks: "所有卡組",
  teacherReports: "課堂報告",
  teacherNoReports: "上完課後，報告會出現在這裡。",
} satisfies typeof en;
