// The puzzles' descriptors, each under the name that its setups carry.
export { linkDescriptor as link } from "./cards/descriptor.tsx";
export { slideDescriptor as slide } from "./slide/descriptor.ts";
