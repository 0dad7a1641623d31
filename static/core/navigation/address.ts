// How a kind of route is read from a hash and written as one, and the addresses that a pattern can describe.
import * as v from "valibot";
import { UlidSchema } from "../../../game/core/json.ts";

/** `part` is the piece of the link that is wrong. */
export type BrokenRoute = { to: "broken"; part: string };

export type Address<Route> = {
  to: string;
  /** `steps` are the pieces of the path between its slashes. Null if the path is not this address's. */
  parse(steps: string[], query: URLSearchParams): Route | BrokenRoute | null;
  /** What follows `#/`. */
  format(route: Route): string;
};

/** An address that is only the screen's name. */
export function plain<const To extends string>(to: To): Address<{ to: To }> {
  return path(to, to, {});
}

/** In a pattern such as `replay/:id`, a step with a colon is the route's field of that name. */
export function path<const To extends string, Fields extends v.ObjectEntries>(
  to: To,
  pattern: string,
  fields: Fields,
): Address<{ to: To } & v.InferOutput<v.ObjectSchema<Fields, undefined>>> {
  const wanted = pattern.split("/");
  return {
    to,
    parse(steps) {
      if (steps.length > wanted.length) return null;
      const given: Record<string, string> = {};
      for (const [index, step] of wanted.entries()) {
        if (!step.startsWith(":")) {
          if (step !== (steps[index] ?? "")) return null;
        } else if (index < steps.length) given[step.slice(1)] = steps[index];
      }
      const result = v.safeParse(v.object(fields), given);
      return result.success ? { to, ...result.output } : null;
    },
    format: (route: Record<string, unknown>) =>
      wanted.map((step) => step.startsWith(":") ? route[step.slice(1)] : step).filter(Boolean).join("/"),
  };
}

/** An id, which someone may have typed in small letters. */
export const IdStep = v.pipe(v.string(), v.toUpperCase(), UlidSchema);

/** A number from 1 to `most`. */
export function numberStep(most: number): v.GenericSchema<string, number> {
  return v.pipe(v.string(), v.transform(wholeNumber), v.number(), v.minValue(1), v.maxValue(most));
}

export function wholeNumber(text: string): number {
  return /^-?\d+$/.test(text) ? Number(text) : NaN;
}
