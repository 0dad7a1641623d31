// The routes that say what this server is, and those behind the host's page.
import * as v from "valibot";
import type { Info } from "../../game/host/api.ts";
import type { Services } from "../services.ts";
import { json, refuse } from "../http/answers.ts";
import { jsonBody } from "../http/body.ts";
import { hostOnly, Routes } from "../http/router.ts";
import { VERSION } from "../version.ts";
import { AddressWatch } from "./status.ts";

export function hostRoutes(
  { folder, hostKey, database, rooms, connections, signIn, origin, today, status, quit, isQuitting }:
    Services,
): Routes {
  const watch = new AddressWatch(folder, () => rooms.clock.now());
  return new Routes()
    .get(
      "/api/health",
      () =>
        json({
          name: "lianliankan",
          version: VERSION,
          ...isQuitting() && { quitting: true },
          folder: folder.fingerprint,
        }),
    )
    .get("/api/info", (c) =>
      json(
        {
          origin: origin(),
          movedFrom: watch.movedFrom(origin()),
          isHost: c.env.isHost(),
          today: today(),
          keeping: database.health.isKeeping,
          approvals: c.env.isHost() && signIn.approvals.waiting().length || undefined,
          ...c.env.needsPublicUrl() && { needsPublicUrl: true },
        } satisfies Info,
      ))
    .get("/api/host", hostOnly, () => json(status()))
    .post("/api/host/address", hostOnly, jsonBody(v.object({ address: v.string() })), (c) => {
      const picked = c.var.body.address;
      if (!status().addresses.some(({ address }) => address === picked)) return refuse("bad-request");
      folder.remember({ address: picked });
      return json(status());
    })
    .delete("/api/host/damage", hostOnly, () => {
      folder.remember({ damage: undefined, mended: undefined, rescued: undefined });
      return json(status());
    })
    .post("/api/host/key", hostOnly, () => {
      if (!hostKey.replace()) return refuse("not-kept");
      connections.disconnectHosts();
      return json({ key: hostKey.text });
    })
    .post("/api/host/quit", hostOnly, () => {
      quit();
      return json({ quitting: true });
    });
}
