// The routes for a room owner's photo.
import type { MiddlewareHandler } from "hono";
import { LIMITS } from "../../game/core/limits.ts";
import { pictureType } from "../../game/pictures/picture.ts";
import { liveMatch } from "../../game/room/state.ts";
import type { Services } from "../services.ts";
import { JPEG, json, refuse, revalidated } from "../http/answers.ts";
import { tokenOf } from "../players/bearer.ts";
import { bytesBody } from "../http/body.ts";
import { type Env, rateLimited, Routes } from "../http/router.ts";

export function photoRoutes({ rooms: { registry }, seats, stores: { photos } }: Services): Routes {
  const ownerOnly: MiddlewareHandler<Env, "/:room"> = async (c, next) => {
    const room = registry.rooms.get(c.req.param("room"));
    if (!room) return refuse("no-such-room");
    const token = seats.secretIn(room.state.id, tokenOf(c) ?? "") ?? "";
    return room.memberWith(token) === room.state.owner ? await next() : refuse("not-owner");
  };

  return new Routes()
    .post("/api/rooms/:room/photo", rateLimited, ownerOnly, bytesBody(LIMITS.roomPicture), async (c) => {
      if (pictureType(c.var.body) !== "image/jpeg") return refuse("not-a-jpeg");
      // The room may have closed, or started a match, while the photo was arriving.
      const room = registry.rooms.get(c.req.param("room"));
      if (!room) return refuse("no-such-room");
      if (liveMatch(room.state)) return refuse("under-way");
      const id = await photos.put(room.state.id, c.var.body);
      return id ? json({ picture: `room:${id}` }, 201) : refuse("pictures-full");
    })
    .delete("/api/rooms/:room/photo", ownerOnly, async (c) => {
      await photos.withdrawOffer(c.req.param("room"));
      return json({ withdrawn: true });
    })
    .get("/api/rooms/:room/photo", (c) => {
      const photo = photos.get(c.req.param("room"), c.req.query("id"));
      return photo ? revalidated(c.req.raw, `"${photo.id}"`, JPEG, () => photo.bytes) : refuse("not-found");
    });
}
