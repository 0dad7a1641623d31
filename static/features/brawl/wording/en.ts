// Brawl, in English.
export default {
  brawl: "Brawl",
  brawlRule: "Clear gifts to get items, and use them on rivals.",
  brawlHelp: (slots: number) =>
    `A race in a room. Clear a pair with a gift on it and you get an item; you can hold ${slots}. Tap an item, then a rival, or press their numbers. The first to clear the board wins, or on time whoever has cleared the most.`,
  brawlFairness: (seconds: number) =>
    `The further behind you are, the stronger your items. After an attack its victim is safe for ${seconds} seconds, a board can always be cleared, and teammates can't be hit.`,
  giftNames: { shield: "Shield", mirror: "Mirror", fog: "Fog", ice: "Ice", freeze: "Freeze", pairs: "Pairs" },
  giftRules: {
    shield: "Stops the next attack on you, and ends a fog, mirror or freeze.",
    mirror: "Flips a rival's board for a few seconds.",
    fog: "Veils a rival's tiles for a few seconds.",
    ice: "Ices some of a rival's tiles, until a pair beside them goes.",
    freeze: "Stops a rival for a moment.",
    pairs: "Drops two cleared pairs back on a rival's board.",
  },
  withGift: (name: string) => `${name}, with a gift`,
  emptySlot: "Empty slot",
  giftFound: (gift: string, slot: number) => `You got ${gift}, on key ${slot}.`,
  slotsFull: "No slot was free for that gift. Use an item!",
  aimAt: (gift: string) => `${gift} on whom?`,
  keepItem: "Keep it for later",
  safeFor: (seconds: number) => `${seconds}s`,
  shieldRaised: "Shield up!",
  youBlocked: (name: string, gift: string) => `Your shield stopped ${gift} from ${name}!`,
  theyBlocked: (name: string) => `You broke the shield of ${name}.`,
  youThrew: (name: string, gift: string) => `${gift} sent to ${name}!`,
  thrownAtYou: (name: string, gift: string) => `${gift} from ${name}!`,
  hazardLanded: {
    ice: (tiles: number) => `Tiles iced: ${tiles}.`,
    pairs: (tiles: number) => `${tiles} tiles have come back.`,
  },
};
