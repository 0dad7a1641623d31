// Every limit on what people may send or keep, each set well above real use. The server and the page share them.

export const LIMITS = {
  /** Visible characters. */
  nameLength: 20,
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
  /** Different wrong room codes from one address within the window: more than one for each of 300 pupils. */
  wrongCodes: 320,
  wrongCodesPerSender: 20,
  codeWindow: 3_600_000,

  seriesSeats: 60,
  seriesRounds: 12,
  teams: 8,
  /** Everyone who has played in one series, those who have left too. */
  seriesContestants: 120,
  rosterNames: 200,
  /** Milliseconds that an owner may give a round, add to it or leave for its closing countdown. */
  shortestRound: 5000,
  longestRound: 3_600_000,
  /** Of one person. Past this, their own oldest party gives way to a new one. */
  partiesKept: 200,
  /** Past these, a series can't be started. The host meets none, and a class's teacher only the first. */
  lessonsPerLeader: 5000,
  lessonsPerWeek: 300,
  seriesInAll: 50_000,
  /** From one address, by those who had none kept a week ago: enough for a whole school's first week. */
  newcomersSeriesPerWeek: 2000,

  /** The host's own come on top. */
  connections: 2500,
  /** Loopback is exempt, since a proxy brings everyone from there. Five each for 300 pupils behind a router. */
  connectionsPerAddress: 1500,
  connectionsPerDevice: 50,
  /** Past this, the connection that has gone longest without a greeting gives way. */
  ungreetedConnections: 1000,
  /** UTF-16 code units of one message from a client. */
  messageLength: 8192,
  messagesPerSecond: 50,
  messageBurst: 250,
  unansweredCommands: 200,
  /** Bytes waiting for a client that doesn't read. */
  sendBacklog: 1024 * 1024,

  /** Bytes. */
  requestBody: 512 * 1024,
  roomPicture: 600 * 1024,
  roomPicturesInAll: 64 * 1024 * 1024,
  /** One sender's share holds a photo for each round of a series and one on offer, and so does the host's reserve. */
  roomPicturesPerSender: 8 * 1024 * 1024,
  roomPicturesPerAddress: 40 * 1024 * 1024,
  pictureThumbnail: 16 * 1024,
  pictureFile: 40 * 1024 * 1024,
  /** Bytes of the bodies that are arriving: the host's, those over `deckBody`, and the rest but for short ones. */
  arriving: {
    host: { sender: 40 * 1024 * 1024, address: 40 * 1024 * 1024, all: 40 * 1024 * 1024 },
    long: { sender: 32 * 1024 * 1024, address: 32 * 1024 * 1024, all: 32 * 1024 * 1024 },
    usual: { sender: 6 * 1024 * 1024, address: 10 * 1024 * 1024, all: 24 * 1024 * 1024 },
  },
  shortBody: 16 * 1024,
  /** Short bodies in all, and other bodies from one address, those that wait for room included. */
  bodiesAtOnce: 1000,
  /** Milliseconds that a body may wait for room, and may fall behind the slowest pace, in bytes a second. */
  bodyWait: 20_000,
  bodySilence: 30_000,
  slowestBody: 2048,
  /** Of any JSON, its depth and values. Then the values in a request, where the longest deck has 50,000. */
  jsonDepth: 64,
  jsonValues: 1_000_000,
  sentValues: 100_000,
  /** A damaged list or object with more entries than this isn't searched for those that can still be read. */
  salvagedEntries: 10_000,
  /** Records and pictures from one sender, and from one address: twenty each for 300 pupils. */
  uploadsPerSecond: 10,
  uploadBurst: 100,
  uploadsPerAddress: { perSecond: 200, burst: 6000 },
  /** Milliseconds that the server spends on checking one sender's setups, which may take a search. */
  checkingPerSecond: 100,
  checkingBurst: 2000,
  checkingPerAddress: { perSecond: 300, burst: 10_000 },
  sendersTracked: 10_000,
  addressesTracked: 1000,

  decks: 2000,
  deckCards: 10_000,
  deckPhotos: 200,
  /** Visible characters. More than this on a card's face can't be read on a phone. */
  deckNameLength: 60,
  faceLength: 60,
  /** Characters of the text that names some of a deck's cards, which must fit in one message. */
  subsetLength: 4000,
  /** Pixels. */
  deckPhotoSide: 1024,
  /** Bytes. All versions of all decks count towards `decksInAll`, with their photos. */
  deckPhoto: 100 * 1024,
  deckBody: 5 * 1024 * 1024,
  deckFile: 32 * 1024 * 1024,
  /** A deck's file without its photos. Another program may have indented it, and escaped its Chinese. */
  deckFileText: 12 * 1024 * 1024,
  decksInAll: 256 * 1024 * 1024,
  /**
   * The parts of `decks` and `decksInAll` that may be filled by one maker, by one teacher of a class, by the new
   * makers at one address in a week, by all but teachers and the host, and by all but the host.
   */
  deckShares: { maker: 1 / 8, teacher: 1 / 4, newcomers: 3 / 8, common: 5 / 8, allButHost: 7 / 8 },
  /** A word list: its rows and UTF-16 code units, and the bytes of its file and of an unpacked workbook. */
  listRows: 25_000,
  listLength: 4_000_000,
  listFile: 12 * 1024 * 1024,
  workbookUnpacked: 60 * 1024 * 1024,
  /** No list has its words further right than this, and guesses stay quick without the rest. */
  listColumns: 50,

  /** Players with a name of their own, and as many guests again. */
  players: 10_000,
  /** How much of that many may be named players whom devices made, and players and guests made from one address. */
  selfMadeShare: 0.8,
  addressShare: 0.5,
  /** Players and guests made from one address. A school's 1,500 may all begin on one day. */
  newPlayersPerDay: 2000,
  /** Bytes of one player's details, devices and secrets. A merge writes two players at once. */
  playerEntry: 250_000,
  namesPasted: 2000,
  /** Of one player: the devices that are signed in, and the secrets that came by proof or by a merge. */
  playerDevices: 50,
  playerSecrets: 200,
  /** Of one player: the values, and the unmerged copies of each. Then the bytes of one copy, and of them all. */
  playerValues: 40,
  playerValueCopies: 50,
  playerValue: 600 * 1024,
  playerValuesInAll: 4 * 1024 * 1024,
  /** Bytes of the values that one address answers for, and the most that an ordinary player has after years. */
  valuesPerAddress: 512 * 1024 * 1024,
  ordinaryValues: 128 * 1024,
  /** Bytes of the latest players' values that the host keeps in memory. */
  valuesInMemory: 8 * 1024 * 1024,
  /** How much of a player's bytes, and of the kept layouts, a tapped device may fill. */
  tappedShare: 0.5,
  /** Of one player's history: the games kept in full, and the devices whose counts are kept. */
  historyGames: 200,
  historyDevices: 1000,
  /** Wrong PINs in a row before a player's is locked. */
  pinTries: 5,
  /** Wrong PINs from one address that nobody has corrected: one for each of 300 pupils. Each wears off in turn. */
  pinMissesPerAddress: 320,
  pinMissWearsOff: 16_000,
  /** Those of them within the window that came after two others at the same PIN. */
  pinGuessesPerAddress: 40,
  pinWindow: 600_000,
  /** Devices that wait for approval: at one address, and in all. */
  approvalsPerAddress: 400,
  approvalRequests: 2000,
  /** Searches by name. A school's 300 pupils may each send one for every letter that they type. */
  nameSearches: { perSecond: 2, burst: 200 },
  nameSearchesPerAddress: { perSecond: 10, burst: 6000 },
  /** The named players that "Who's playing?" asks for at first, and as many guests. */
  playersListed: 20,
  /** The players whom one device asks about at once, and the classes of one teacher. */
  playersHeld: 2000,
  classesTaught: 100,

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

  replayCommands: 10_000,
  records: 200_000,
  /** The top of a leaderboard, and the caller's own records that are shown with it. */
  topRecordsListed: 50,
  ownRecordsListed: 20,

  /** A backup may be of any size, and unpack to so many characters, plus so many for each of its bytes. */
  backupContent: 8 * 1024 ** 3,
  backupGrowth: 100,
  /** Automatic backups: the newest, and the last one of each of the latest days. */
  latestBackupsKept: 3,
  dailyBackupsKept: 4,
  /** Bytes of the host's log, which then starts again. */
  logFile: 1024 * 1024,
} as const;
