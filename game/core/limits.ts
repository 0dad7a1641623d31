// The limits on what people may send or keep that the rules or the page need, each set well above real use.
// The page downloads them all, so those that only the server needs are in server/limits.ts.

export const LIMITS = {
  /** Visible characters. */
  nameLength: 30,
  chatLength: 200,
  /** UTF-16 code units, so that no character carries endless marks. The longest emoji take 15. */
  unitsPerCharacter: 16,
  chatMessagesPerWindow: 8,
  chatWindow: 4000,
  chatMessagesKept: 30,
  /** Photos that one member may offer for a room's tiles. */
  photoOffers: 20,

  /** Unless more are asked for. */
  picturesListed: 200,
  /** More than the connections can fill, and fewer than there are codes. Teachers, then the host, have a reserve. */
  rooms: 6000,
  roomsReserved: 100,
  /** Past these two, the least used of the abandoned rooms gives way to a new one. */
  abandonedRooms: 1000,
  roomsPerMaker: 20,
  /** Unfinished lessons never give way, so past this an address opens classes only for the host and its teachers. */
  lessonsPerAddress: 200,
  seats: 8,
  raceSeats: 40,
  spectators: 60,
  removedPlayersKept: 200,
  roomsListed: 30,

  /** The players of one screen. */
  zones: 4,
  seriesSeats: 60,
  seriesRounds: 12,
  /** Some hours of a relay, whose heats take under a minute each. */
  relayHeats: 200,
  teams: 8,
  /** Everyone who has played in one series, those who have left too. */
  seriesContestants: 120,
  rosterNames: 200,
  /** Milliseconds that an owner may give a round, add to it or leave for its closing countdown. */
  shortestRound: 5000,
  longestRound: 3_600_000,
  /** Of one person. Past this, their own oldest party gives way to a new one. */
  partiesKept: 200,

  unansweredCommands: 200,

  /** Bytes. */
  roomPicture: 600 * 1024,
  pictureThumbnail: 16 * 1024,
  pictureFile: 40 * 1024 * 1024,
  /** The slowest pace at which a request may be sent, in bytes a second. */
  slowestBody: 2048,
  /** Of any JSON, its depth and values. Then the values in a request, where the longest deck has 60,000. */
  jsonDepth: 64,
  jsonValues: 1_000_000,
  sentValues: 100_000,
  /** A damaged list or object with more entries than this isn't searched for those that can still be read. */
  salvagedEntries: 10_000,

  deckCards: 10_000,
  deckPhotos: 200,
  /** Visible characters. More than this on a card's face can't be read on a phone. */
  deckNameLength: 60,
  faceLength: 60,
  unitLength: 60,
  /** Characters of the text that names some of a deck's cards, which must fit in one message. */
  subsetLength: 4000,
  /** Bytes. All versions of all decks count towards `decksInAll`, with their photos. */
  deckPhoto: 100 * 1024,
  deckFile: 32 * 1024 * 1024,
  decksInAll: 256 * 1024 * 1024,
  /** A word list: its rows and UTF-16 code units, and the bytes of its file and of an unpacked workbook. */
  listRows: 25_000,
  listLength: 4_000_000,
  listFile: 12 * 1024 * 1024,
  workbookUnpacked: 60 * 1024 * 1024,
  /** No list has its words further right than this, and guesses stay quick without the rest. */
  listColumns: 50,

  namesPasted: 2000,
  /** Of one player: the values, and the unmerged copies of each. Then the bytes of one copy, and of them all. */
  playerValues: 40,
  playerValueCopies: 50,
  playerValue: 600 * 1024,
  /** How much of a player's bytes, and of the kept layouts, a tapped device may fill. */
  tappedShare: 0.5,
  /** Of one player's history: the games kept in full, and the devices whose counts are kept. */
  historyGames: 200,
  historyDevices: 1000,
  /** Wrong PINs in a row before a player's is locked. */
  pinTries: 5,
  /** The named players that "Who's playing?" asks for at first, and as many guests. */
  playersListed: 20,

  /** Cells, either way round. */
  boardLongSide: 30,
  boardShortSide: 16,
  /** Characters of a layout's text: room for the largest board with its rows indented. */
  layoutLength: 2000,
  /** Layouts that one player keeps. */
  keptLayouts: 200,

  /** Every move writes all of a player's solo games. With many, they are offered to delete all but the latest. */
  manySaves: 40,
  latestSaves: 20,
  /** What a player's browser remembers: games that are over, days tried (ten years) and own records. */
  endedSavesKept: 500,
  daysTriedKept: 3660,
  ownRecordsKept: 500,
  /** Bytes of a player's own photo, and the characters of them all, out of a browser's five million. */
  ownPhoto: 300 * 1024,
  ownPhotosInAll: 3_000_000,
  /** Characters of the decks, and of parties' results, that a browser keeps for want of a host. */
  browserDecks: 600_000,
  browserParties: 400_000,
  /** It drops no lesson, but past this many characters asks the teacher to clear some out. */
  browserLessons: 800_000,
  /** The latest rooms of one screen that a browser can return to, and those of them that it runs itself. */
  screensKept: 8,
  pageRoomsKept: 3,

  replayCommands: 10_000,
} as const;
