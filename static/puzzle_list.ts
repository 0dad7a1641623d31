// The puzzles' descriptors, each under the name that its setups carry.
import { withBrawl } from "./features/brawl/descriptor.tsx";
import { withDecks } from "./features/decks/board/descriptor.tsx";
import { linkDescriptor } from "./puzzles/link/descriptor.ts";
import { withLayouts } from "./puzzles/special/descriptor.tsx";

export const link = withBrawl(withLayouts(withDecks(linkDescriptor)));
export { slideDescriptor as slide } from "./puzzles/slide/descriptor.tsx";
