// The parts of the page that come after the first game: the build's split points.
//
// A part's file exports what is in it, and first imports the part that it builds on. Without that import esbuild
// would cut the earlier part into a file for each set of later parts that use some of it.
import { loadStyles } from "./core/built_in.ts";
import { Part } from "./core/part.ts";

export const EXTRAS = new Part(() => import("./parts/extras.ts"));
export const SOLO = new Part(() => import("./parts/solo.ts"), EXTRAS);
export const ROOMS = new Part(() => import("./parts/rooms.ts"), EXTRAS);
export const RESULTS = new Part(() => import("./parts/results.ts"), ROOMS);
export const HOSTING = new Part(() => import("./parts/hosting.ts"), RESULTS);
export const HERE = new Part(
  async () => (await Promise.all([import("./parts/here.ts"), loadStyles("here.css")]))[0],
  HOSTING,
);
export const WORKBOOKS = new Part(() => import("./parts/workbooks.ts"), HOSTING);
export const PINYIN_DICTIONARY = new Part(() => import("./parts/pinyin.ts"), HOSTING);
