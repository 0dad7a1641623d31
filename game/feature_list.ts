// The features of rooms. See `room/feature.ts`.
export { brawlFeature } from "./brawl/feature.ts";
export { offersFeature } from "./decks/offers.ts";
export { seriesFeature } from "./series/feature.ts";
