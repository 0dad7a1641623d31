// The list of all groups of routes. A new group is one line here.
import type { Services } from "./services.ts";
import { approvalRoutes } from "./players/approval_routes.ts";
import { backupRoutes } from "./db/backup_routes.ts";
import { deckRoutes } from "./decks/routes.ts";
import { hostRoomRoutes } from "./live/room_routes.ts";
import { hostRoutes } from "./host/routes.ts";
import { listingRoutes } from "./players/listing_routes.ts";
import { liveRoutes } from "./live/routes.ts";
import { pictureFolderRoutes, roomPhotoRoutes } from "./pictures/routes.ts";
import { playerRoutes } from "./players/routes.ts";
import { profileRoutes } from "./players/profile_routes.ts";
import { recordRoutes } from "./records/routes.ts";
import { classRoutes } from "./players/class_routes.ts";
import { rosterRoutes } from "./players/roster_routes.ts";
import type { Routes } from "./http/router.ts";
import { seriesRoutes } from "./series/routes.ts";

export const ROUTE_GROUPS: ((services: Services) => Routes)[] = [
  approvalRoutes,
  backupRoutes,
  deckRoutes,
  hostRoomRoutes,
  hostRoutes,
  listingRoutes,
  liveRoutes,
  pictureFolderRoutes,
  playerRoutes,
  profileRoutes,
  recordRoutes,
  roomPhotoRoutes,
  rosterRoutes,
  classRoutes,
  seriesRoutes,
];
