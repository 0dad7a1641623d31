// The limits that only the server needs, each set well above real use. The others are in game/core/limits.ts.

export const SECONDS_A_DAY = 86_400;
/** Milliseconds. */
export const WEEK = 7 * SECONDS_A_DAY * 1000;

export const SERVER_LIMITS = {
  /** Different wrong room codes from one address within the window: more than one for each of 300 pupils. */
  wrongCodes: 320,
  wrongCodesPerSender: 20,
  codeWindow: 3_600_000,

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
  /** Twice a screen's zones, since one seat may still be closing while the next opens. */
  lanesPerConnection: 8,
  /** Past this, the connection that has gone longest without a greeting gives way. */
  ungreetedConnections: 1000,
  /** UTF-16 code units of one message from a client. */
  messageLength: 8192,
  messagesPerSecond: 50,
  messageBurst: 250,
  /** Bytes waiting for a client that doesn't read. */
  sendBacklog: 1024 * 1024,

  /** Bytes. */
  requestBody: 512 * 1024,
  roomPicturesInAll: 64 * 1024 * 1024,
  /** One sender's share holds a photo for each round of a series and one on offer, and so does the host's reserve. */
  roomPicturesPerSender: 8 * 1024 * 1024,
  roomPicturesPerAddress: 40 * 1024 * 1024,
  /** Bytes of the bodies that are arriving: the host's, those over `deckBody`, and the rest but for short ones. */
  arriving: {
    host: { sender: 40 * 1024 * 1024, address: 40 * 1024 * 1024, all: 40 * 1024 * 1024 },
    long: { sender: 32 * 1024 * 1024, address: 32 * 1024 * 1024, all: 32 * 1024 * 1024 },
    usual: { sender: 6 * 1024 * 1024, address: 10 * 1024 * 1024, all: 24 * 1024 * 1024 },
  },
  shortBody: 16 * 1024,
  /** Short bodies in all, and other bodies from one address, those that wait for room included. */
  bodiesAtOnce: 1000,
  /** Milliseconds that a body may wait for room, and may fall behind the slowest pace. */
  bodyWait: 20_000,
  bodySilence: 30_000,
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
  /** Pixels. */
  deckPhotoSide: 1024,
  /** Bytes. */
  deckBody: 5 * 1024 * 1024,
  /** A deck's file without its photos. Another program may have indented it, and escaped its Chinese. */
  deckFileText: 12 * 1024 * 1024,
  /**
   * The parts of `decks` and `decksInAll` that may be filled by one maker, by one teacher of a class, by the new
   * makers at one address in a week, by all but teachers and the host, and by all but the host.
   */
  deckShares: { maker: 1 / 8, teacher: 1 / 4, newcomers: 3 / 8, common: 5 / 8, allButHost: 7 / 8 },

  /** Players with a name of their own, and as many guests again. */
  players: 10_000,
  /** How much of that many may be named players whom devices made, and players and guests made from one address. */
  selfMadeShare: 0.8,
  addressShare: 0.5,
  /** Players and guests made from one address. A school's 1,500 may all begin on one day. */
  newPlayersPerDay: 2000,
  /** Bytes of one player's details, devices and secrets. A merge writes two players at once. */
  playerEntry: 250_000,
  /** Of one player: the devices that are signed in, and the secrets that came by proof or by a merge. */
  playerDevices: 50,
  playerSecrets: 200,
  playerValuesInAll: 4 * 1024 * 1024,
  /** Bytes of the values that one address answers for, and the most that an ordinary player has after years. */
  valuesPerAddress: 512 * 1024 * 1024,
  ordinaryValues: 128 * 1024,
  /** Bytes of the latest players' values that the host keeps in memory. */
  valuesInMemory: 8 * 1024 * 1024,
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
  /** The players whom one device asks about at once, and the classes of one teacher. */
  playersHeld: 2000,
  classesTaught: 100,
  /** A teacher adds no more pupils once her classes have this many. A music teacher may have twenty classes of 45. */
  pupilsTaught: 1000,

  /** Twenty years of a school of 1,500. */
  records: 2_000_000,
  /** New records from one sender and from one address. A run that is over waits on its device. */
  newRecords: { perSecond: 500 / SECONDS_A_DAY, burst: 1000 },
  newRecordsPerAddress: { perSecond: 5000 / SECONDS_A_DAY, burst: 30_000 },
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
