// Runs the product's own modules again and again, each time with fresh state and with globals that the seed decides.
import * as esbuild from "esbuild";
import { createRandom } from "../../../../game/core/random.ts";
import { ROOT } from "../../../../server/build/root.ts";

/** Resolves with a function that runs the code under the globals that it is given, and returns the exports. */
export async function bundle(contents, options) {
  const { outputFiles: [{ text }] } = await esbuild.build({
    stdin: { contents, resolveDir: ROOT },
    bundle: true,
    format: "iife",
    globalName: "exported",
    define: { global: "globalThis" },
    write: false,
    logLevel: "error",
    ...options,
  }).finally(() => esbuild.stop());
  let run;
  return (globals) => {
    run ??= new Function("globalThis", ...Object.keys(globals), `${text}; return exported;`);
    const scope = new Proxy(globals, { get: (own, name) => own[name] ?? globalThis[name] });
    return run(scope, ...Object.values(globals));
  };
}

/** A clock and randomness for one run of the code. */
export function seededGlobals(seed, now) {
  const random = createRandom(seed);
  return {
    Date: class extends Date {
      static now = now;
      constructor(...given) {
        super(...given.length > 0 ? given : [now()]);
      }
    },
    crypto: {
      getRandomValues(array) {
        for (const index of array.keys()) array[index] = random() * 2 ** 32;
        return array;
      },
    },
    Math: Object.create(Math, { random: { value: random } }),
  };
}
