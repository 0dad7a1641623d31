// The routes behind the host's page.
import * as v from "valibot";
import type { Services } from "../services.ts";
import { json, refuse } from "../http/answers.ts";
import { jsonBody } from "../http/body.ts";
import { hostOnly, Routes } from "../http/router.ts";

export function hostRoutes({ folder, status, quit }: Services): Routes {
  return new Routes()
    .get("/api/host", hostOnly, () => json(status()))
    .post("/api/host/address", hostOnly, jsonBody(v.object({ address: v.string() })), (c) => {
      const picked = c.var.body.address;
      if (!status().addresses.some(({ address }) => address === picked)) return refuse("bad-request");
      folder.remember({ address: picked });
      return json(status());
    })
    .delete("/api/host/damage", hostOnly, () => {
      folder.remember({ damage: undefined });
      return json(status());
    })
    .post("/api/host/quit", hostOnly, () => {
      quit();
      return json({ quitting: true });
    });
}
