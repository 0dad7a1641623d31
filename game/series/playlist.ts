// The rounds of a series: each kind's preset, and the settings that a round is played by.
import { LIMITS } from "../core/limits.ts";
import { SCENES } from "../pictures/picture.ts";
import { canDeal, puzzleOf } from "../puzzles.ts";
import { sharesBoard } from "../room/mode.ts";
import { changeSettings, DEFAULT_SETTINGS, GAMES, modeOf, type Settings, setupOf } from "../room/settings.ts";
import type { RoomState } from "../room/state.ts";
import type { SeriesRequest } from "./commands.ts";
import type { Game, Kind, PlannedRound, Series, SeriesRules } from "./series.ts";

const COMMON = { closing: null, freeText: false, locked: false, roster: [], group: null };

/** A lesson ends when every pupil has finished and goes on at the teacher's word. A party runs by itself. */
const PRESETS: Record<Kind, { rounds: number; rules: SeriesRules }> = {
  party: { rounds: 5, rules: { ...COMMON, limit: "usual", autoNext: true, autoHandicaps: true } },
  class: { rounds: 3, rules: { ...COMMON, limit: "none", autoNext: false, autoHandicaps: false } },
};

export function newSeries(
  id: string,
  { kind, rounds, game, teams = 0, relay, anyPair = true, language = "en" }: SeriesRequest,
): Series {
  return {
    id,
    kind,
    ...relay && kind === "class" && { isRelay: true },
    language,
    phase: "lobby",
    rules: { ...PRESETS[kind].rules, ...kind === "class" && { anyPair } },
    playlist: playlistFor(kind, rounds ?? usualRounds(kind), game),
    isPreset: !game,
    teams: Array.from({ length: teams }, (_, colour) => ({ name: null, colour })),
    isArranged: false,
    round: 0,
    nextAt: null,
    paused: false,
    played: [],
    contestants: [],
    gone: [],
  };
}

export function usualRounds(kind: Kind): number {
  return PRESETS[kind].rounds;
}

export function playlistFor(kind: Kind, count: number, game?: Partial<Settings>): PlannedRound[] {
  return Array.from({ length: count }, (_, round) => ({
    game: changeGame(DEFAULT_SETTINGS, game ?? (kind === "party" ? partyGame(round, count) : {})),
    double: kind === "party" && round > 0 && round === count - 1,
  }));
}

/**
 * The playlist at another length. A party that still ends as its preset does is laid out anew around the rounds
 * that the owner has changed. In any other, more rounds repeat the last, and a double round at the end stays there.
 */
export function withLength({ kind, playlist, isPreset }: Series, count: number): PlannedRound[] {
  if (isPreset) return playlistFor(kind, count);
  const last = playlist.length - 1;
  const preset = playlistFor(kind, playlist.length);
  const isChanged = (round: number): boolean =>
    JSON.stringify(playlist[round]) !== JSON.stringify(preset[round]);
  if (kind === "party" && last > 0 && !isChanged(last)) {
    return playlistFor(kind, count).map((fresh, round) =>
      round < last && isChanged(round)
        ? { ...playlist[round], ...round === count - 1 && { double: fresh.double } }
        : fresh
    );
  }
  return Array.from({ length: count }, (_, round) => ({
    ...playlist[Math.min(round, last)],
    double: round === count - 1 ? playlist[last].double : round < last && playlist[round].double,
  }));
}

export function changeGame(game: Game, changes: Partial<Settings>): Game {
  const { seats: _seats, listed: _listed, chat: _chat, ...changed } = changeSettings(
    { ...DEFAULT_SETTINGS, ...game },
    changes,
  );
  return changed;
}

export function canPlay(playlist: PlannedRound[]): boolean {
  return playlist.every(({ game }) => canDeal(setupOf({ ...DEFAULT_SETTINGS, ...game })));
}

/** Past the end of the playlist they are the last round's. */
export function settingsOf({ series, settings: { listed, chat } }: RoomState, round: number): Settings {
  const { playlist } = series!;
  return { ...playlist[Math.min(round, playlist.length - 1)].game, seats: LIMITS.seriesSeats, listed, chat };
}

/**
 * A party opens with the plainest game, which shows everyone's pace, and returns to it for the last round.
 * Between them come all the others in turn, and each round is a step up its puzzle's ladder.
 */
function partyGame(round: number, count: number): Partial<Settings> {
  const plainest = { puzzle: DEFAULT_SETTINGS.puzzle, mode: DEFAULT_SETTINGS.mode };
  const others = GAMES.filter(({ puzzle, mode }) => puzzle !== plainest.puzzle || mode !== plainest.mode);
  const turns = [...alternated(others), plainest];
  const game = round === 0 || round === count - 1 ? plainest : turns[(round - 1) % turns.length];
  const setup = puzzleOf(game).series?.ladder(round / Math.max(1, count - 1));
  return { ...setup, ...game, picture: `scene:${SCENES[round % SCENES.length]}` };
}

/**
 * Handicaps need a board each, so two games on a shared one never follow each other. What differs most from the opening
 * race comes first: a game of turns, in which being quick is no help, and another puzzle.
 */
function alternated(games: typeof GAMES): typeof GAMES {
  type Listed = typeof GAMES[number];
  const leadWith = (
    list: Listed[],
    isFirst: (game: Listed) => unknown,
  ): Listed[] => [...list.filter(isFirst), ...list.filter((game) => !isFirst(game))];
  const isShared = (game: Listed): boolean => sharesBoard(modeOf(game));
  const shared = leadWith(games.filter(isShared), (game) => modeOf(game).takesTurns);
  const own = leadWith(
    games.filter((game) => !isShared(game)),
    ({ puzzle }) => puzzle !== DEFAULT_SETTINGS.puzzle,
  );
  return own.flatMap((game, index) => [...shared.slice(index, index + 1), game]);
}
