// Whose turn it is in a relay. Everyone who is there has a turn before anyone has another, and plays for their own group.
import * as v from "valibot";
import { between, CountSchema } from "../core/json.ts";
import { LIMITS } from "../core/limits.ts";
import { type Random, shuffled } from "../core/random.ts";
import { nameKey } from "../core/text.ts";
import { FEWEST_ZONES, type Group } from "./groups.ts";

const RunnerSchema = v.object({
  name: v.string(),
  /** The host's player, once the room has said who that is. */
  player: v.optional(v.string()),
  team: between(0, LIMITS.teams - 1),
  turns: CountSchema,
  /** Their turns, and those that went by while they were away, which they don't make up. */
  laps: CountSchema,
  isAbsent: v.boolean(),
  /** Where they are called for the next heat, from 1. One who is passed over keeps it until that heat is over. */
  zone: v.nullable(between(1, LIMITS.zones)),
});
export type Runner = v.InferOutput<typeof RunnerSchema>;

/** Among equals, the earlier of the `runners` goes first. */
export const TurnsSchema = v.object({
  zones: between(FEWEST_ZONES, LIMITS.zones),
  runners: v.array(RunnerSchema),
});
export type Turns = v.InferOutput<typeof TurnsSchema>;

/** The order is drawn, so that a short lesson doesn't always leave out the end of the list. */
export function startTurns(groups: Group[], zones: number, random: Random): Turns {
  const runners = groups.flatMap(({ pupils }, team) => pupils.map((name) => newRunner(name, team)));
  return call({ zones, runners: shuffled(runners, random) });
}

/** Who is called to each zone. A zone stays empty only if too few are there. */
export function calledTo({ zones, runners }: Turns): (Runner | null)[] {
  return Array.from(
    { length: zones },
    (_, index) => runners.find(({ zone, isAbsent }) => zone === index + 1 && !isAbsent) ?? null,
  );
}

/** How many of those who are there have yet to have a turn. */
export function stillToGo({ runners }: Turns): number {
  return runners.filter(({ turns, isAbsent }) => turns === 0 && !isAbsent).length;
}

/** Counts the turns of those who played, and calls the next. */
export function afterHeat(turns: Turns, played: string[]): Turns {
  const runners = turns.runners.map((runner) => {
    const more = Number(played.includes(runner.name));
    return { ...runner, turns: runner.turns + more, laps: runner.laps + more, zone: null };
  });
  return call({ ...turns, runners });
}

/** The others who are called stay where they are. */
export function passOver(turns: Turns, name: string): Turns {
  const runners = turns.runners.map((each) => each.name === name ? { ...each, isAbsent: true } : each);
  return call({ ...turns, runners });
}

/** For one who was passed over, who gets their zone back if its heat is still to come, or one who wasn't on the list. */
export function welcome(turns: Turns, name: string, team: number): Turns {
  const known = turns.runners.find((runner) => nameKey(runner.name) === nameKey(name));
  if (known && !known.isAbsent) return turns;
  const runner = known ?? newRunner(name, team);
  const present = turns.runners.filter(({ isAbsent }) => !isAbsent);
  const lap = present.length > 0 ? Math.min(...present.map(({ laps }) => laps)) : 0;
  const runners = (known ? turns.runners : [...turns.runners, runner]).map((each) =>
    each === runner
      ? { ...runner, isAbsent: false, laps: Math.max(runner.laps, lap) }
      : { ...each, zone: each.zone === runner.zone ? null : each.zone }
  );
  return call({ ...turns, runners });
}

/** Follows the host's list of the class: a pupil who is renamed keeps their turns, and one who is deleted has no more. */
export function followPupils(turns: Turns, pupils: { id: string; name: string }[]): Turns {
  const runners = turns.runners.flatMap((runner) => {
    const pupil = pupils.find(({ id, name }) =>
      runner.player ? id === runner.player : nameKey(name) === nameKey(runner.name)
    );
    return pupil ? { ...runner, name: pupil.name, player: pupil.id } : runner.player ? [] : runner;
  });
  return call({ ...turns, runners });
}

function newRunner(name: string, team: number): Runner {
  return { name, team, turns: 0, laps: 0, isAbsent: false, zone: null };
}

/** Each group has a zone of its own where it can. Whoever is called already is only displaced by one who is more due. */
function call({ zones, runners }: Turns): Turns {
  const chosen = choose(runners.filter(({ isAbsent }) => !isAbsent), zones);
  const places = new Array<Runner | null>(zones).fill(null);
  const wishes = [
    ({ zone }: Runner) => (zone ?? 0) - 1,
    ({ team }: Runner) => team % zones,
    () => places.indexOf(null),
  ];
  for (const wish of wishes) {
    for (const runner of chosen) {
      if (!places.includes(runner) && places[wish(runner)] === null) places[wish(runner)] = runner;
    }
  }
  return {
    zones,
    runners: runners.map((each) =>
      each.isAbsent ? each : { ...each, zone: places.indexOf(each) + 1 || null }
    ),
  };
}

/** Those who are most due, from as many groups as that allows. A group with more still to go sends one first. */
function choose(present: Runner[], count: number): Runner[] {
  const chosen: Runner[] = [];
  const keysOf = ({ turns, laps, zone, team }: Runner, toGo: number[]): number[] => [
    Math.min(turns, 1),
    laps,
    zone === null ? 1 : 0,
    chosen.filter((other) => other.team === team).length,
    -toGo[team],
    team,
  ];
  while (chosen.length < Math.min(count, present.length)) {
    const waiting = present.filter((runner) => !chosen.includes(runner));
    const lap = Math.min(...waiting.map(({ laps }) => laps));
    const toGo = new Array<number>(LIMITS.teams).fill(0);
    for (const { team, laps } of waiting) if (laps === lap) toGo[team]++;
    chosen.push(
      waiting.reduce((best, each) => isBefore(keysOf(each, toGo), keysOf(best, toGo)) ? each : best),
    );
  }
  return chosen;
}

function isBefore(keys: number[], others: number[]): boolean {
  const at = keys.findIndex((key, index) => key !== others[index]);
  return keys[at] < others[at];
}
