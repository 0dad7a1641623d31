// English for the menus.
import { count } from "../../../core/wording/plural.ts";

export default {
  decksTitle: "Decks",
  pageFailed: "Something went wrong",
  brokenLink: "This link doesn't work",
  brokenLinkHelp: (part: string) => `The game doesn't know “${part}”. Part of the link may be missing.`,
  solo: "Solo",
  saveRecord: "Save your record",
  continueGame: "Continue",
  savedGamesN: (games: number) => `Saved games (${games})`,
  isPlayed: "Played",
  setupNotRanked: "Not ranked",
  setupNotRankedHelp: "Only a full board without gravity enters the leaderboard.",
  hintNotRanked: "A picture that is solved with a hint isn't ranked.",
  levels: "Levels",
  quickGame: "Quick game",
  isNew: "New",
  about: "About",
  relaxedHelp: "No time limit, with undo and redo. Relaxed games are never ranked.",
  openInBrowser: "Tip: tap ··· and open this page in your browser. Progress made in WeChat stays in WeChat.",
  takeAway: "Take it with you",
  takeAwayHelp: "One file that plays both games solo, with no network",
  versionN: (version: string) => `Version ${version}`,
  aboutText:
    "Tile matching and picture puzzles for everyone on one network. No install, no account, no internet.",
  credits: "Credits",
  licences: "Licences",
  creditsText:
    "Free software under the MIT licence. The animal, food and festival tiles are Microsoft's Fluent Emoji. " +
    "The mahjong faces, scenes and music were made for this game. Built with Deno, Preact, Valibot, ulid and uqr.",
  tierHelp: "Six gravities, six minutes each",
  openRooms: "Open rooms",
  openRoomsN: (rooms: number) => rooms > 0 ? count(rooms, "open room") : "Friends or bots",
  noRooms: "No room is open yet. Create one, and it appears here for everyone.",
  join: "Join",
  roomOf: (owner: string) => `${owner}'s room`,
  enterCode: "4-digit room code",
  codeHasFourDigits: "A room code has four digits.",
};
