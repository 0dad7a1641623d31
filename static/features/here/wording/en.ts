// English for several players on one screen.
export default {
  fullScreen: "Full screen",
  hereFacing: "Face to face",
  hereAddPlayer: "Add a player",
  hereWhoIsIt: "Guest · tap to choose",
  hereWhoPlays: "Who plays here?",
  hereGuest: "A guest",
  hereOptions: "Team, handicap and extra help",
  hereUseDeck: "Play a deck",
  hereMorePlayers: "More players",
  herePlaysElsewhere: "Playing on another device",
  hereInOtherTab: "This game goes on in another tab.",
  hereLeaveHelp: "The game ends for everyone at this screen.",
  hereLeaveWithPhones: "Everyone at this screen leaves. Those on their own devices play on.",
};
