// The puzzles' descriptors, each under the name that its setups carry.
import { withBrawl } from "./features/brawl/descriptor.tsx";
import { linkDescriptor } from "./features/decks/board/descriptor.tsx";
import { withSpecialTiles } from "./puzzles/special/descriptor.tsx";

export const link = withBrawl(withSpecialTiles(linkDescriptor));
export { slideDescriptor as slide } from "./puzzles/slide/descriptor.ts";
