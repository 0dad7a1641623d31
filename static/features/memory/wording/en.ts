// Memory, in English.
export default {
  memory: "Memory",
  memoryRule: "Take turns to turn two tiles. Find a pair and go again.",
  memoryHelp: (seconds: number, short: number) =>
    `The tiles lie face down. On your turn, tap two. If they match they are yours, wherever they lie, and you go again. If not, they turn back, so remember them! The most pairs win. You have ${seconds} seconds for each tile, or ${short} if you are away or keep missing your turn.`,
  yourTurn: "Your turn",
  turnOf: (name: string) => `${name}’s turn`,
  turnLapsed: (name: string) => `${name} ran out of time.`,
  tileTurned: (name: string, place: string) => `${name}, ${place}.`,
  noPair: "Not a pair.",
  turnAgain: "Go again!",
};
