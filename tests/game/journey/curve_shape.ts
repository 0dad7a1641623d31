// The shape that a chapter's difficulty must have.

/** A chapter rises in waves of so many stages: each ends on a hard one, and the next begins with a breather. */
const WAVE = 5;

/** Each wave rises, starts below the end of the last, and lies above it. A stage may dip by the `slack` share. */
export function faultsInCurve(curve, slack = 0) {
  return curve.flatMap((value, index) => {
    const isBreather = index > 0 && index % WAVE === 0;
    const isBelow = (other) => value < curve[other] * (1 - slack);
    return [
      isBreather && value >= curve[index - 1] && "is no breather",
      !isBreather && isBelow(index - 1) && "is easier than the stage before",
      isBelow(index - WAVE) && "is easier than its place in the wave before",
    ].filter(Boolean).map((fault) => `stage ${index + 1} ${fault}`);
  });
}
