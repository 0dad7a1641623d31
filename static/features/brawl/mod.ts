// The parts of the page that are fetched when a brawl is first shown.
export { viewFor } from "./brawl_view.ts";
export { HitFeed, HitNote } from "./hits.tsx";
export { Tray } from "./tray.tsx";
