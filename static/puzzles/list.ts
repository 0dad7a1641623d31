// The puzzles' descriptors, each under the name that its setups carry.
import { withBrawl } from "./brawl/descriptor.tsx";
import { linkDescriptor } from "./cards/descriptor.tsx";
import { withSpecialTiles } from "./special/descriptor.tsx";

export const link = withBrawl(withSpecialTiles(linkDescriptor));
export { slideDescriptor as slide } from "./slide/descriptor.ts";
