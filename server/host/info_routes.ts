// The routes that say what this server is, and which room has a code.
import type { Info } from "../../game/host/api.ts";
import { AddressWatch } from "./address_watch.ts";
import type { Services } from "../services.ts";
import { VERSION } from "../version.ts";
import { json, refuse } from "../http/answers.ts";
import { Routes } from "../http/router.ts";

export function infoRoutes({ folder, database, rooms, origin, today, signIn }: Services): Routes {
  const watch = new AddressWatch(folder, () => rooms.clock.now());
  return new Routes()
    .get("/api/health", () => json({ name: "lianliankan", version: VERSION, folder: folder.fingerprint }))
    .get("/api/info", (c) =>
      json(
        {
          origin: origin(),
          movedFrom: watch.movedFrom(origin()),
          isHost: c.env.isHost(),
          today: today(),
          keeping: database.isKeeping,
          approvals: c.env.isHost() && signIn.approvals.waiting().length || undefined,
          ...c.env.needsPublicUrl() && { needsPublicUrl: true },
        } satisfies Info,
      ))
    .get("/api/codes/:code", (c) => {
      const id = rooms.registry.roomWithCode(c.req.param("code"));
      return id ? json({ id }) : refuse("no-such-room");
    });
}
