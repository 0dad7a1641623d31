// The list of all groups of routes. A new group is one line here.
import type { Services } from "../services.ts";
import { backupRoutes } from "./backup_routes.ts";
import { deckRoutes } from "./deck_routes.ts";
import { hostRoutes } from "./host_routes.ts";
import { infoRoutes } from "./info_routes.ts";
import { liveRoutes } from "./live_routes.ts";
import { photoRoutes } from "./photo_routes.ts";
import { pictureRoutes } from "./picture_routes.ts";
import { playerRoutes } from "./player_routes.ts";
import { profileRoutes } from "./profile_routes.ts";
import { recordRoutes } from "./record_routes.ts";
import { rosterRoutes } from "./roster_routes.ts";
import type { Routes } from "./router.ts";
import { seriesRoutes } from "./series_routes.ts";

export const ROUTE_GROUPS: ((services: Services) => Routes)[] = [
  backupRoutes,
  deckRoutes,
  hostRoutes,
  infoRoutes,
  liveRoutes,
  photoRoutes,
  pictureRoutes,
  playerRoutes,
  profileRoutes,
  recordRoutes,
  rosterRoutes,
  seriesRoutes,
];
