// Decides what is worth calling out in a match: a new leader, finishers, added time and the last call.
import type { RoomEvent } from "../../../../game/room/events.ts";
import type { Entrant, Match, Standing } from "../../../../game/room/match.ts";
import { standings } from "../../../../game/room/standings.ts";
import { teamShares } from "../../../../game/series/progress.ts";
import type { Team } from "../../../../game/series/series.ts";

export type Call =
  | { is: "leads" | "first"; entrant: Entrant }
  | { is: "team-leads"; team: number }
  | { is: "finished"; entrants: Entrant[] }
  | { is: "time-added" | "closing" };

/** Nobody is called a leader before this much of a board is gone: the first pairs change the lead every second. */
const LEADER_FROM = 0.15;

/** Follows one match. Whatever happened before it was created is not announced. */
export class Commentary {
  #finished: Set<string>;
  #leader: string | undefined;
  #leadingTeam: number | undefined;
  #events: Call[] = [];

  constructor(match: Match, private readonly teams: Team[]) {
    this.#finished = new Set(finishersOf(match).map(({ id }) => id));
    this.#leader = leaderOf(match)?.id;
    this.#leadingTeam = this.#leadingTeamOf(match);
  }

  hear({ is }: RoomEvent): void {
    if (is === "time-added" || is === "closing") this.#events.push({ is });
  }

  /**
   * The most important event that hasn't been announced yet. The banner asks for it whenever it is free, so
   * nothing waits in a queue and goes stale. Only players among the `shown` are called by name.
   */
  next(match: Match, shown: Standing[]): Call | null {
    const isShown = (player: Entrant): boolean => shown.some(({ entrant }) => entrant === player);
    const fresh = finishersOf(match).filter(({ id }) => !this.#finished.has(id));
    const finishers = fresh.filter(isShown);
    for (const player of fresh) if (!isShown(player)) this.#finished.add(player.id);
    const isAlone = finishers.length === 1 || finishers[0]?.board !== finishers[1]?.board;
    // Where answers decide the places, the first to finish need not come first.
    if (this.#finished.size === 0 && finishers.length > 0 && isAlone && !match.series?.byAnswers) {
      this.#finished.add(finishers[0].id);
      return { is: "first", entrant: finishers[0] };
    }
    if (this.#events.length > 0) return this.#events.shift()!;
    if (finishers.length > 0) {
      for (const { id } of finishers) this.#finished.add(id);
      return { is: "finished", entrants: finishers };
    }
    const team = this.#leadingTeamOf(match);
    if (team !== undefined && team !== this.#leadingTeam) {
      return { is: "team-leads", team: this.#leadingTeam = team };
    }
    const leader = this.#finished.size === 0 && leaderOf(match);
    if (!leader || leader.id === this.#leader || !isShown(leader)) return null;
    this.#leader = leader.id;
    return { is: "leads", entrant: leader };
  }

  /** Whether a call is still true. Only a lead can be lost. */
  holds(call: Call, match: Match): boolean {
    if (call.is === "team-leads") return this.#leadingTeamOf(match) === call.team;
    return call.is !== "leads" || leaderOf(match)?.id === call.entrant.id;
  }

  #leadingTeamOf(match: Match): number | undefined {
    if (this.teams.length === 0 || match.series?.byAnswers) return undefined;
    const shares = teamShares(match, this.teams);
    const best = Math.max(...shares);
    const team = shares.indexOf(best);
    return best >= LEADER_FROM && team === shares.lastIndexOf(best) ? team : undefined;
  }
}

function finishersOf(match: Match): Entrant[] {
  return standings(match).filter(({ round, entrant }) => round.status === "won" && !entrant.forfeited)
    .map(({ entrant }) => entrant);
}

/** The player in first place, unless that place is shared or the match has barely begun. */
function leaderOf(match: Match): Entrant | undefined {
  const [first, second] = standings(match);
  if (!second || second.place === 1) return undefined;
  const { left, total } = first.round.position;
  return 1 - left / total >= LEADER_FROM ? first.entrant : undefined;
}
