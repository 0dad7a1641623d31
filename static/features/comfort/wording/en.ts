// The marks of a small child and of large print, and what is said aloud to such a player, in English.
export default {
  needs: "Extra help",
  needsNames: { "none": "None", "child": "Small child", "large-print": "Large print" },
  needsHelp: "With others: a few large tiles, spoken prompts, and no fog, mirror or chat.",
  needsKeep: (mark: string) => `Keep “${mark}” for every game`,
  needsKept: "Kept for every game. Change it under “Who's playing?”.",
  childRules: { link: "Find two that go together.", slide: "Slide the pieces to make the picture." },
  childPraise: (name: string) => `Well done, ${name}!`,
  spokenTurn: (name: string) => `${name}, your turn.`,
};
