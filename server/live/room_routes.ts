// The routes by which the host sees the open rooms and closes them.
import { overviewOf } from "../../game/room/overview.ts";
import { isAbandoned } from "../../game/room/shares.ts";
import { json, refuse } from "../http/answers.ts";
import { hostOnly, Routes } from "../http/router.ts";
import type { Services } from "../services.ts";

export function hostRoomRoutes({ rooms }: Services): Routes {
  const open = rooms.registry.rooms;
  return new Routes()
    .get("/api/host/rooms", hostOnly, (c) => {
      const most = c.req.query("most");
      if (most !== undefined && !/^\d{1,6}$/.test(most)) return refuse("bad-request");
      return json(overviewOf([...open.values()], Number(most ?? Infinity), rooms.clock.now()));
    })
    .delete("/api/host/rooms/:id", hostOnly, async (c) => {
      if (!open.has(c.req.param("id"))) return refuse("no-such-room");
      await rooms.close([c.req.param("id")]);
      return json({ closed: 1 });
    })
    .delete("/api/host/empty-rooms", hostOnly, async (c) => {
      const lessonsToo = c.req.query("lessons") !== undefined;
      const empty = [...open.values()].filter((room) => lessonsToo ? room.isEmpty : isAbandoned(room));
      await rooms.close(empty.map(({ state }) => state.id));
      return json({ closed: empty.length });
    });
}
