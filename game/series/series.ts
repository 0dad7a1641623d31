// A series as everyone in its room sees it: the rounds to play, the owner's rules, and the points so far.
import type { Spec } from "../round/round.ts";
import type { Persona, ShuffleCall } from "../room/match.ts";
import type { Settings } from "../room/settings.ts";
import { type Member, personaOf } from "../room/state.ts";

export const KINDS = ["party", "class"] as const;
export type Kind = typeof KINDS[number];

/** The part of a room's settings that one round is played by. */
export type Game = Omit<Settings, "seats" | "listed" | "chat">;
/** A round of a practice has the `missed` cards that it is to play, the most missed first. */
export type PlannedRound = { game: Game; double: boolean; missed?: number[] };

/** A team without a name is called after its colour, in each page's language. */
export type Team = { name: string | null; colour: number };

export type SeriesRules = {
  /** A round's time: the puzzle's `usual`, `none`, or so many milliseconds. */
  limit: "usual" | "none" | number;
  /** The milliseconds that the rest have once the first board is cleared, or null for all their time. */
  closing: number | null;
  /** Whether the next round starts by itself. */
  autoNext: boolean;
  autoHandicaps: boolean;
  /** Whether the TV shows what people type in the chat. */
  freeText: boolean;
  /** Whether a class's TV and its pupils' phones show everyone's place. A party's always do. */
  showsAll?: boolean;
  /** Whether a class's right pair of cards clears without a line. Read it with `clearsAnyPair`. */
  anyPair?: boolean;
  /** Keeps new people out. */
  locked: boolean;
  /** The names that a class's pupils may take without asking, and what the class is called. */
  roster: string[];
  group: string | null;
};

/** A player on the host's list of a class. */
export type Pupil = { id: string; name: string; avatar: number; hasPin: boolean };

/**
 * Whose a seat is. `player` is the id of the pupil whose name it has, or null once it has given up a listed name. A
 * seat without either belongs to the player whose token it was entered with.
 */
export type Identity = { name: string; player?: string | null };

/** What a player has done over all rounds. Awards are given for it. */
export type Feats = {
  pairs: number;
  misses: number;
  items: number;
  /** Boards of their own that they cleared, and the least milliseconds that one took. */
  cleared: number;
  fastest: number | null;
  combo: number;
};

/** Someone who has played a round. `places` and `points` follow `Series.played`, with null for a round missed. */
export type Contestant = Persona & Identity & {
  team: number | null;
  places: (number | null)[];
  points: (number | null)[];
  feats: Feats;
  /** The seat that this one last took over and its own results until then, so that a wrong tap can be undone. */
  joined?: { taken: Contestant; own: Pick<Contestant, "places" | "points"> };
};

/** A round that has counted. `round` is its index in the playlist; a team that had nobody in it has null. */
export type PlayedRound = { round: number; teamPoints: (number | null)[] };

export type Series = {
  id: string;
  kind: Kind;
  /** Marks a class whose pupils take turns at one screen. See `relay.ts`. */
  isRelay?: true;
  /** The language of generated names. */
  language: string;
  phase: "lobby" | "playing" | "standings" | "champion";
  rules: SeriesRules;
  /** The players behind the roster, if the room is tied to one of the host's classes. */
  pupils?: Pupil[] | null;
  playlist: PlannedRound[];
  /** Whether the playlist is still its preset's, which is made anew for another number of rounds. */
  isPreset: boolean;
  /** In a practice, the rounds that Play again returns to. */
  lesson?: Pick<Series, "playlist" | "isPreset">;
  /** Empty where everyone plays for themselves. */
  teams: Team[];
  /** Once the owner has moved a player, teams are no longer evened out. */
  isArranged: boolean;
  /** The index of the round that is being played or comes next. */
  round: number;
  /** When the next round starts by itself. */
  nextAt: number | null;
  paused: boolean;
  /** When it ended, on the server's clock. The TV's ceremony and the phones that wait for it go by this. */
  crownedAt?: number;
  played: PlayedRound[];
  contestants: Contestant[];
  /** Those who may come back as who they were. One who was `removed` must be readmitted first. */
  gone: (Member & { removed?: boolean })[];
};

/** What a match has if it is a round of a series. */
export type SeriesRound = {
  /** Its index in the playlist. */
  round: number;
  double: boolean;
  /** Whether places go by the share of cards right at the first try. */
  byAnswers?: true;
  /** If its deck has units, those that it plays. None are the whole deck. */
  units?: string[];
  /** The board without a handicap, and the time that a new one gets. */
  spec: Spec;
  limit: number | null;
  /** Whether the closing countdown has begun. */
  closing: boolean;
  /** When the match last went on after a pause or a restart. Nobody counts as absent from before then. */
  resumedAt: number;
  /** Where boards are dealt in turns, the earliest time for the next one. */
  nextDealAt?: number;
  /** Each table's announced shuffle, by its board. */
  shuffles: Record<number, ShuffleCall | null>;
};

export function contestantOf(series: Series, id: string | null): Contestant | undefined {
  return series.contestants.find((contestant) => contestant.id === id);
}

/** The host keeps a series only once someone has scored in it. */
export function hasScores({ contestants, isRelay }: Series): boolean {
  // A relay of nothing but wrong answers still has a report.
  return contestants.some(({ points, feats }) => points.some(Boolean) || (isRelay && feats.misses > 0));
}

export function newContestant({ played }: Series, persona: Persona): Contestant {
  return {
    ...personaOf(persona),
    team: null,
    places: played.map(() => null),
    points: played.map(() => null),
    feats: { pairs: 0, misses: 0, items: 0, cleared: 0, fastest: null, combo: 0 },
  };
}

/** The index of the first round that can still be changed. */
export function firstUnplayed({ phase, round }: Series): number {
  return phase === "playing" ? round + 1 : round;
}

/** Whether a seat has what its holder would miss in a new one: a chosen handicap or mark, a team or offered photos. */
export function hasChoices({ pinned, needsPinned, team = null, offers = [] }: Member): boolean {
  return Boolean(pinned || needsPinned) || team !== null || offers.length > 0;
}
