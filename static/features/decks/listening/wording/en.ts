// English for listening.

export default {
  listening: "Listening",
  listenWays: {
    off: "Off",
    tap: "Tiles speak when tapped",
    front: "Fronts as sound only",
    back: "Backs as sound only",
  },
  listenRule: "Tap a speaker to hear its word, then tap the tile that belongs with it.",
  listenShowsText: "The words are shown as text.",
  listenNoLanguage: "This deck doesn't say which language to speak. The words are shown as text.",
  listenPlayAnyway: "Play with text",
  listenNow: "Listen: this one is yours",
  soundN: (number: number) => `Sound ${number}`,
};
