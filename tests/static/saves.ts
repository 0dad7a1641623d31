// The sample saves of format 1, and a way to spoil one.
import SAMPLE from "../fixtures/browser-v1.json" with { type: "json" };

export const [LINK_SAVE, SLIDE_SAVE] = SAMPLE.localStorage["lianliankan.saves"].data;

/** A copy with another value at a path such as "replay.spec.seed". */
export function withChange(save, path, value) {
  const changed = structuredClone(save);
  const keys = path.split(".");
  keys.slice(0, -1).reduce((part, key) => part[key], changed)[keys.at(-1)] = value;
  return changed;
}
