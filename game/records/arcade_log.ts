// An arcade run written down: its first board as a replay, and the boards that followed as logs.
import * as v from "valibot";
import { EntrySchema } from "../round/round.ts";

/** `boon` was taken before the board. There is none after a board that was lost. */
export const LaterBoardsSchema = v.array(
  v.object({ boon: v.optional(v.string()), log: v.array(EntrySchema) }),
);
export type LaterBoards = v.InferOutput<typeof LaterBoardsSchema>;
