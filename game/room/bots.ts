// Bots: when each acts and what it does. Their commands go to the referee like anyone's.
import { type Action, rulesOf } from "../puzzles.ts";
import type { Random } from "../core/random.ts";
import { isOver } from "../round/round.ts";
import type { RoomFeature } from "./feature.ts";
import { FEATURES } from "./features.ts";
import { attackOn, type BotStrength, type Entrant, type Match } from "./match.ts";
import type { RoomCommand } from "./messages.ts";
import { modeOf } from "./settings.ts";

/** `pace` scales an ordinary player's time for a move; `detours` is the chance of a wrong turn before one. */
const STRENGTHS: Record<BotStrength, { pace: number; detours: number }> = {
  1: { pace: 1.35, detours: 0.12 },
  2: { pace: 0.95, detours: 0.07 },
  3: { pace: 0.55, detours: 0.03 },
  4: { pace: 0.33, detours: 0.01 },
};
/** How much longer a move takes in fog or in a mirror. */
const HAMPERED = 1.6;
/** Milliseconds that an ordinary player needs for a command that is no move. */
const COMMAND_TIME = 900;

/** What a bot means to do, and when it will do the first of it. */
type Intent = { actions: Action[]; dueAt: number };

/** The plans of one match's bots. Nothing here is stored: after a restart they look at the board afresh. */
export class Bots {
  readonly #intents = new Map<string, Intent>();

  constructor(readonly match: Match, private readonly random: Random) {}

  /** Lets each bot whose moment has come act, through `send`, which says whether the command was accepted. */
  act(now: number, send: (id: string, command: RoomCommand) => boolean): void {
    if (this.match.awaited) return;
    let planned = false;
    for (const entrant of this.match.entrants) {
      if (this.match.verdict) return;
      if (!entrant.bot || entrant.forfeited || attackOn(entrant, now)?.kind === "freeze") continue;
      if (this.#hasFinished(entrant)) continue;
      const isAside = ({ botCommand }: RoomFeature): boolean => {
        const command = botCommand?.(this.match, entrant, now);
        return command ? send(entrant.id, command) : false;
      };
      if (modeOf(this.match).takesTurns) {
        FEATURES.some(isAside);
        continue;
      }
      const intent = this.#intents.get(entrant.id);
      if (intent && now < intent.dueAt) continue;
      // Planning a whole sliding puzzle takes a few milliseconds, so bots take turns at their first look.
      if (!intent && planned) continue;
      planned ||= !intent;
      const match = this.match.number;
      if (intent && FEATURES.some(isAside)) {
        intent.dueAt = now + COMMAND_TIME * STRENGTHS[entrant.bot].pace;
        continue;
      }
      // A hazard that lands takes the place of the move, since the bot has to look at the board anew.
      const { spec, position } = this.match.rounds[entrant.board];
      const landing = rulesOf(spec).hazards?.landing(position);
      const accepted = intent !== undefined &&
        send(entrant.id, { do: "play", match, action: landing ?? intent.actions[0] }) && !landing;
      if (this.match.verdict) return;
      if (this.#hasFinished(entrant)) continue;
      this.#intents.set(entrant.id, this.#think(entrant, accepted ? intent.actions.slice(1) : [], now));
    }
  }

  #hasFinished({ board }: Entrant): boolean {
    return isOver(this.match.rounds[board]);
  }

  #think(entrant: Entrant, rest: Action[], now: number): Intent {
    const { spec, position } = this.match.rounds[entrant.board];
    const puzzle = rulesOf(spec);
    const { pace, detours } = STRENGTHS[entrant.bot!];
    const plan = rest.length > 0 ? rest : puzzle.bots.plan(position, this.random);
    const actions = this.random() < detours ? [...puzzle.bots.detour(position, this.random), ...plan] : plan;
    const variation = 0.7 + 0.6 * this.random();
    const time = puzzle.bots.effort(position, actions[0]) * pace * variation *
      (attackOn(entrant, now) ? HAMPERED : 1);
    return { actions, dueAt: Math.max(now, this.match.startsAt) + time };
  }
}
