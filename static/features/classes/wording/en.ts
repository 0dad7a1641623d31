// English for a teacher's classes.
import { count } from "../../../core/wording/plural.ts";

export default {
  classesOwn: "Your classes",
  classesAll: "All classes",
  classesNone:
    "Paste your pupils' names once. In every lesson they then tap their own name, and the report says who needs help.",
  classesNoneInCopy: "Paste your pupils' names at the whiteboard, and this browser keeps them.",
  classesElsewhere: "Have classes already? Choose your name",
  classesWhenTapped: (name: string) => `${name}'s classes show only once this device is known to be theirs.`,
  classSize: (pupils: number) => count(pupils, "pupil"),
  classOpen: "Pupils",
  classInBrowser: "only in this browser",
  classLesson: "Lesson",
  classLessonHelp: "On phones",
  classWhiteboardHelp: "No devices",
  classRename: "Rename class",
  classDelete: "Delete class",
  classDeleteHelp: (name: string, pupils: number) =>
    `This deletes ${name} and its ${count(pupils, "pupil")}.`,
  classDeleted: "The class is deleted",
  teacherAllDecks: "All decks",
  teacherReports: "Reports",
  teacherNoReports: "After a lesson, its report is here.",
};
