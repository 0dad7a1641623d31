// English for the host's page.
import { count } from "../../../core/wording/plural.ts";

export default {
  scanToPlay: "Scan to play",
  hostAddress: "Address",
  playOnThisPc: "Play on this PC",
  devicesN: (devices: number) =>
    devices > 0 ? `${count(devices, "device")} connected` : "No devices connected yet",
  noNetwork: "No network address",
  noNetworkHelp:
    "Connect this PC to Wi-Fi or a cable, and start the game without --host. The QR code then appears here.",
  cannotJoin: "Nobody can connect?",
  joinHelp: [
    "Put the phone on the same Wi-Fi as this PC. Guest Wi-Fi usually keeps devices apart.",
    "Allow Lianliankan through this PC's firewall. On Windows, also set the network to Private.",
    "Turn off any VPN on the phone and on this PC.",
    "If this PC has several addresses, pick another under the QR code.",
    "If all else fails, turn on a phone's hotspot and connect everyone to it, this PC too.",
  ],
  hostRoomsN: (rooms: number) => `Open rooms: ${rooms}`,
  hostRoomKinds: { quick: "Quick matches", party: "Party", class: "Class" },
  peopleInRoom: (names: string[], all: number) =>
    names.join(", ") + (all > names.length ? ` and ${all - names.length} more` : ""),
  screensInRoom: (screens: number) => count(screens, "big screen"),
  nobodyInRoom: "Nobody here",
  roomIdleFor: (minutes: number) => `idle for ${minutes} min`,
  lessonUnfinished: "lesson unfinished",
  roomNotListed: "unlisted",
  showMoreRooms: "Show more",
  closeTheRoom: "Close the room",
  closeRoomNumber: (code: string) => `Close room ${code}`,
  closeRoomHelp: (people: number, isLesson: boolean) =>
    (people > 0
      ? "Everyone in it is sent out, and told that you closed it."
      : "Its code and link stop working.") +
    (isLesson ? " The lesson can't go on, but what has been played stays in its report." : ""),
  closeEmptyRooms: "Close empty rooms",
  closeEmptyRoomsHelp: "Rooms that nobody is in are closed. The results of parties and lessons are kept.",
  closeLessonsToo: (lessons: number) => `Also close ${count(lessons, "unfinished lesson")}`,
  closeRoomsN: (rooms: number) => `Close ${count(rooms, "room")}`,
  roomsClosedN: (rooms: number) => `${count(rooms, "room")} closed.`,
  picturesFolder: "Pictures in this folder appear in everyone's picture puzzle:",
  managePlayers: "Manage players",
  manageRecords: "View or remove records",
  quit: "Quit",
  quitHelp: "The game stops for everyone. Rooms and records come back when you start it again.",
  resultsWaiting:
    "Some results and rooms are waiting to be written, and will be as soon as that works. Put it right or press Back up before you quit.",
  quitLoses:
    "Some results and rooms couldn't be written yet, and may be lost if you quit now. Press Back up first.",
  hasQuit: "The game has stopped",
  hasQuitHelp: "You can close this tab.",
  storeProblems: {
    unwritable: "Records aren't being kept: the data folder can't be written to, or the disk is full.",
    newer: "Records aren't being kept: the data folder is from a newer version, and is left untouched.",
    locked:
      "Records aren't being kept: another program has locked the database. Close that program. If this notice stays, start the game again.",
    missing:
      "Records aren't being kept: the data folder has been deleted or moved. Move it back, or press Back up now and restore that file.",
    unreadable:
      "Records aren't being kept: the database could not be loaded. It is left untouched, and lianliankan.log in the data folder says why.",
  },
  damageNotice: (when: string, outcome: string, file: string) =>
    `The database was found damaged (${when}). ${outcome} The damaged file is in the data folder as ${file}.`,
  damageOutcome: (backup: string | null, rescued: boolean): string =>
    backup
      ? `The backup of ${backup} has been brought back${
        rescued ? ", with all that could still be read" : "; anything newer is lost"
      }.`
      : rescued
      ? "There was no backup; all that could still be read has been brought back."
      : "There was no backup and nothing could be read, so a new one was started.",
  dismissDamage: "Dismiss",
  backupsTitle: "Backups",
  backupsHelp: "A backup is one file with everything, the pictures folder included.",
  lastAutomaticBackup: (when: string) => `Last automatic one: ${when}.`,
  backUp: "Back up",
  backupFailed: "The backup couldn't be made. Try again.",
  restoreBackup: "Restore",
  chooseBackupFile: "Choose a backup file",
  automaticBackups: "Or go back to an automatic backup:",
  beforeRestore: "Just before a restore",
  restoreWarning:
    "This backup replaces everything on the host, open rooms included. Only your pictures, the host's key and newer PINs stay. What is here now is kept, so you can undo this.",
  restoringBackup: "Restoring…",
  backupRestored: "The backup has been restored.",
  isQuitting: "The game is stopping",
  isQuittingHelp: "Leave the PC on until the last backup is made.",
  backingUp: "Making a backup…",
  backUpAgain: "Try again",
  backupFailures: {
    damaged: (when: string) =>
      `A backup failed (${when}) because the database is damaged. Press Restore and choose the newest backup. The damaged file will be kept.`,
    pictures: (when: string) =>
      `A backup (${when}) lacks some pictures: they couldn't be read, or the disk is full. Everything else is in it.`,
    other: (when: string) =>
      `A backup failed (${when}). The disk may be full; lianliankan.log in the data folder says why. Press Back up to save a copy somewhere else.`,
  },
  rescuedNotice: (when: string) =>
    `When the game was quit, not everything could be written to the database. It is all in the backup of ${when}. Press Restore and choose that one.`,
  mendedNotice: (when: string, outcome: string, file: string) =>
    `Some stored items, such as a player or a lesson, were found damaged (${when}). ${outcome}What was damaged is in the data folder as ${file}.`,
  mendedFromBackup: (items: number, backup: string) =>
    `${count(items, "item")} came back from the backup of ${backup}. `,
  mendedLost: (items: number) => `${count(items, "item")} couldn't be brought back. `,
  missingPictures: (pictures: number) =>
    `The backup was restored without ${
      count(pictures, "picture")
    }. An automatic backup's pictures are in the folder backups/pictures of the host that made it.`,
  restoreSteps: {
    upload: "Restoring: sending the file…",
    reading: "Restoring: reading the backup…",
    keeping: "Restoring: saving what is here now…",
    placing: "Restoring: putting it in place…",
  },
  restoreRefusals: {
    "folder-taken":
      "Another copy of the game is now using the data folder. Restore the backup on its page instead.",
    "not-a-backup": "That file isn't a backup of Lianliankan. Choose one whose name ends in .backup.",
    "backup-damaged": "That backup is damaged or incomplete. Nothing was changed.",
    "backup-newer": "That backup is from a newer version. Update the game to restore it.",
    "restoring": "Another backup is being restored. Wait a moment.",
    "too-large": "That file is too large to be a backup.",
    "not-kept": "The backup wasn't restored: the data folder can't be written to at the moment.",
  },
  keyTitle: "Host's key",
  keyHelp:
    "This browser is the host's because it has the key. Whoever has the key can see and change everything here.",
  showKeyLink: "Show the link for another device",
  keyLinkHelp: "Open this link on a device of your own, and it is the host's too. Don't let players see it.",
  replaceKey: "Replace the key",
  replaceKeyHelp:
    "This browser stays the host's. Every other browser, link and script with the old key stops working as the host. Games go on.",
  keyReplaced: "The key has been replaced.",
  keyNotReplaced: "The key is unchanged: the data folder can't be written to.",
  forgetKey: "Forget the key in this browser",
  forgetKeyHelp: "This browser becomes like any player's. To get the key back, start the program again.",
  wrongKeyLink: "The key in that link is wrong, or has been replaced.",
  keptOwnKey: "This browser has kept its own.",
  keyOutdated: "The key that this browser had no longer works.",
};
