// Compares a solved picture's steps with the solver's.
import type { JSX } from "preact";
import { dealSlide } from "../../../game/slide/deal.ts";
import type { SlideSetup } from "../../../game/slide/puzzle.ts";
import { useLoaded } from "../../ui/hooks.ts";
import { solveAside } from "./adviser.ts";
import { t } from "../../core/language.ts";

type Props = { setup: SlideSetup; seed: number; score: number };

/** Only a proven optimum is called the best. */
export function ShortestWay({ setup: { size }, seed, score: steps }: Props): JSX.Element {
  const solution = useLoaded(() => solveAside(dealSlide(size, seed)), []);
  const known = solution?.moves.length ?? 0;
  const text = !solution
    ? t.tookSteps(steps)
    : steps > known
    ? (solution.optimal ? t.bestSteps : t.canBeDoneIn)(steps, known)
    : solution.optimal
    ? t.perfectSteps(steps)
    : t.matchedSolver(steps);
  return <p>{text}</p>;
}
