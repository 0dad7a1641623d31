// English for leaderboards and replays.
import { count } from "../../../core/wording/plural.ts";

export default {
  leaderboard: "Leaderboard",
  allRuns: "Show all runs",
  playTable: "Play for a record",
  noRecords: "No records yet. The first place is yours to take.",
  bestOnDevice: (time: string) => `Your best: ${time}`,
  recordsWaiting: (records: number) => `${count(records, "record")} waiting to be sent to the host`,
  displacedRecord: (time: string) =>
    `Your ${time} is no longer ranked, because you began another try at this board earlier. Only the first try counts, won or lost.`,
  watchReplayOf: (name: string) => `Watch the replay of ${name}`,
  noReplay: "No replay to show",
  replayPosition: "Position in the replay",
  speed: "Speed",
  removeRecord: "Remove this record?",
  recordRemoved: "Record removed",
  boardsN: (boards: number) => `${count(boards, "board")}`,
};
