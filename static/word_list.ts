// The type of `t`: the words of every `wording/` folder, in the shape that English gives them.

export type Words =
  & typeof import("./core/wording/en.ts").default
  & typeof import("./board/wording/en.ts").default
  & typeof import("./puzzles/link/wording/en.ts").default
  & typeof import("./puzzles/slide/wording/en.ts").default
  & typeof import("./puzzles/special/wording/en.ts").default
  & typeof import("./features/arcade/wording/en.ts").default
  & typeof import("./features/brawl/wording/en.ts").default
  & typeof import("./features/campaign/wording/en.ts").default
  & typeof import("./features/classes/wording/en.ts").default
  & typeof import("./features/comfort/wording/en.ts").default
  & typeof import("./features/daily/wording/en.ts").default
  & typeof import("./features/decks/board/wording/en.ts").default
  & typeof import("./features/decks/editor/wording/en.ts").default
  & typeof import("./features/decks/practice/wording/en.ts").default
  & typeof import("./features/decks/wording/en.ts").default
  & typeof import("./features/editor/wording/en.ts").default
  & typeof import("./features/here/controls/wording/en.ts").default
  & typeof import("./features/here/wording/en.ts").default
  & typeof import("./features/host/wording/en.ts").default
  & typeof import("./features/journey/wording/en.ts").default
  & typeof import("./features/memory/wording/en.ts").default
  & typeof import("./features/menu/wording/en.ts").default
  & typeof import("./features/pictures/wording/en.ts").default
  & typeof import("./features/play/wording/en.ts").default
  & typeof import("./features/players/profile/wording/en.ts").default
  & typeof import("./features/players/roster/wording/en.ts").default
  & typeof import("./features/players/wording/en.ts").default
  & typeof import("./features/records/wording/en.ts").default
  & typeof import("./features/room/wording/en.ts").default
  & typeof import("./features/series/console/wording/en.ts").default
  & typeof import("./features/series/results/wording/en.ts").default
  & typeof import("./features/series/wording/en.ts").default
  & typeof import("./features/solo/wording/en.ts").default
  & typeof import("./features/tv/wording/en.ts").default
  & typeof import("./features/whiteboard/wording/en.ts").default;
