// The routes behind the host's page.
import * as v from "valibot";
import type { HostStatus } from "../../game/api.ts";
import type { DataFolder } from "../host/data_folder.ts";
import { json, refuse } from "./answers.ts";
import { readJsonBody } from "./body.ts";
import type { Route } from "./router.ts";

export function hostRoutes(folder: DataFolder, status: () => HostStatus, quit: () => void): Route[] {
  return [{
    method: "GET",
    path: "/api/host",
    guard: "host",
    answer: () => json(status()),
  }, {
    method: "POST",
    path: "/api/host/address",
    guard: "host",
    async answer({ request }) {
      const body = await readJsonBody(request, v.object({ address: v.string() }));
      if (body instanceof Response) return body;
      if (!status().addresses.some(({ address }) => address === body.address)) return refuse("bad-request");
      folder.remember({ address: body.address });
      return json(status());
    },
  }, {
    method: "POST",
    path: "/api/host/quit",
    guard: "host",
    answer() {
      quit();
      return json({ quitting: true });
    },
  }];
}
