// The puzzles' descriptors, each under the name that its setups carry.
import { linkDescriptor } from "./cards/descriptor.tsx";
import { withSpecialTiles } from "./special/descriptor.tsx";

export const link = withSpecialTiles(linkDescriptor);
export { slideDescriptor as slide } from "./slide/descriptor.ts";
