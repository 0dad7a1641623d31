// English for the host's list of players.
import { count } from "../../../core/wording/plural.ts";

export default {
  rosterTitle: "Players",
  rosterFind: "Find a name",
  rosterGroup: "Group",
  rosterEveryone: (players: number) => `Everyone (${players})`,
  rosterNoGroup: "No group",
  rosterEmpty: "Nobody is here yet. Players appear as they name themselves, or you can add a class.",
  rosterNoMatch: "No player matches.",
  rosterMore: (players: number) => `Show more (${players} left)`,
  rosterSeen: (date: string) => `Last played ${date}`,
  rosterNeverSeen: "Hasn't played yet",
  rosterHasPin: "Has a PIN",
  rosterSelectAll: (players: number) => `Select all ${players}`,
  rosterSelected: (players: number) => `${players} selected`,
  rosterEdit: (name: string) => `Edit ${name}`,
  rosterPageOf: (name: string) => `Page of ${name}`,
  addClass: "Add a class",
  classNames: "Names",
  classNamesHelp: "Paste or type a name on each line, or copy them from a spreadsheet.",
  classGroupExample: "Such as Class 3B",
  classRead: (names: number) => `${count(names, "name")} read`,
  classAdd: (names: number) => `Add ${count(names, "player")}`,
  classAdded: (added: number, known: number) =>
    `${count(added, "player")} added${known ? `, ${known} already here` : ""}`,
  classRepeated: (line: number, name: string) =>
    `Line ${line}: ${name} is already in the list. If they are two people, add an initial or a number.`,
  classTooLong: (line: number, name: string, most: number) =>
    `Line ${line}: ${name} has more than ${most} characters and is left out.`,
  classMoreSkipped: (lines: number) => `And ${lines} more.`,
  classTooMany: (most: number) => `Add at most ${most} names at a time.`,
  moveToGroup: "Move to a group",
  moveToGroupHelp: "Choose a group or type a new name. Leave it empty for no group.",
  renameGroup: "Rename group",
  rosterSaved: "Saved",
  resetPin: "Reset PIN",
  resetPinHelp: (name: string) => `${name} will be able to play without a PIN, and to choose a new one.`,
  pinWasReset: "The PIN is removed",
  mergePlayers: "Merge",
  mergeHint: "Select two players to merge them.",
  mergeKeep: "Name to keep",
  mergeHelp:
    "The two become one player, with the stars, records, saved games and decks of both. This can't be undone.",
  playersMerged: "Merged",
  deletePlayers: "Delete",
  deletePlayersTitle: (players: number) => `Delete ${count(players, "player")}?`,
  deletePlayersHelp:
    "Their stars, history, records, replays, saved games, decks and deck photos are deleted too. Backups made earlier still hold them.",
  playersDeleted: (players: number) => `${count(players, "player")} deleted`,
};
