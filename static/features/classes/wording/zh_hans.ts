// Simplified Chinese for a teacher's classes.
import type en from "./en.ts";

export default {
  classesOwn: "我的班级",
  classesAll: "所有班级",
  classesNone: "粘贴一次学生名单，以后每节课学生点自己的名字就能加入，报告会告诉你谁需要帮助。",
  classesNoneInCopy: "在白板课里粘贴学生名单，这个浏览器会保存它。",
  classesElsewhere: "已经有班级了？选择你的名字",
  classesWhenTapped: (name) => `确认这是 ${name} 的设备后，才会显示班级。`,
  classSize: (pupils) => `${pupils} 名学生`,
  classOpen: "学生",
  classInBrowser: "只在这个浏览器里",
  classLesson: "上课",
  classLessonHelp: "学生用设备",
  classWhiteboardHelp: "不用设备",
  classRename: "重命名班级",
  classDelete: "删除班级",
  classDeleteHelp: (name, pupils) => `这会删除 ${name} 和其中的 ${pupils} 名学生。`,
  classDeleted: "班级已删除",
  teacherAllDecks: "所有卡组",
  teacherReports: "课堂报告",
  teacherNoReports: "上完课后，报告会出现在这里。",
} satisfies typeof en;
