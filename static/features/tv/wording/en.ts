// English for the big screen.
import { count } from "../../../core/wording/plural.ts";

export default {
  tvRound: (round: number, rounds: number) => `Round ${round} of ${rounds}`,
  tvAfterRound: (round: number, rounds: number) => `Standings after round ${round} of ${rounds}`,
  tvDouble: "Double points",
  tvJoined: (players: number) => `${count(players, "player")} here`,
  tvNobodyYet: "Scan the code to be the first!",
  tvLocked: "The room is locked",
  tvPlaylist: "The rounds",
  tvTrack: "Everyone's progress",
  tvTeams: "Teams",
  tvTable: (table: number) => `Table ${table}`,
  tvFinished: (done: number, players: number) => `${done} of ${players} finished`,
  tvWaiting: "In the next round",
  tvLeads: (name: string) => `${name} takes the lead!`,
  tvFirst: (name: string) => `${name} finishes first!`,
  tvFinish: (names: string[], more: number) =>
    more > 0
      ? `${names.join(", ")} and ${more} more have finished!`
      : `${names.join(" and ")} ${names.length > 1 ? "have" : "has"} finished!`,
  tvMoreTime: "More time!",
  tvClosing: "The final countdown!",
  tvPaused: "Paused",
  tvNext: "Next",
  tvStartsIn: (seconds: number) => `Starts in ${seconds}`,
  tvSkipped: "That round was skipped, and doesn't count",
  tvScoreless: "Nobody scored, so that round doesn't count",
  tvWholeClass: "The whole class",
  tvOwnPlaces: "Your own place is on your screen",
  tvWellPlayed: "Well played, everyone!",
  tvShowAll: "Show everyone's place",
  tvShowAllHelp:
    "While this is off, the big screen and the pupils see the teams and the first five, and never who is last.",
  tvMoved: (places: number) => `${places > 0 ? "up" : "down"} ${Math.abs(places)}`,
  tvSuspense: "And the winner is…",
};
